<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="hi">
<siteinfo><sitename>EditAssist sample</sitename><dbname>hiwiki</dbname></siteinfo>
<page><title>चंद्रवनपुर</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{ज्ञानसन्दूक नगर
| name = चंद्रवनपुर
| country = [[भारत]]
| established = 1861
| area_km2 = 32.5
| elevation_m = 
| population_total = 1,51,870&lt;ref&gt;[https://example.org/survey/2011 जनगणना 2011]&lt;/ref&gt;
| population_as_of = 2011
| postal_code = 271999
| website = 
}}
'''चंद्रवनपुर''' उत्तर [[भारत]] का एक नगर है।

''यह एक काल्पनिक उदाहरण है।''

&lt;references /&gt;

[[en:Chandravanpur]]</text></revision></page>
<page><title>बेलरीव विश्वविद्यालय</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{ज्ञानसन्दूक विश्वविद्यालय
| नाम = बेलरीव विश्वविद्यालय
| स्थापना = 
| देश = [[बेल्जियम]]
| छात्र = 15,200 (2015)
| वेबसाइट = https://belrive.example
}}
'''बेलरीव विश्वविद्यालय''' [[बेल्जियम]] का एक विश्वविद्यालय है।

''यह एक काल्पनिक उदाहरण है।''

&lt;references /&gt;

[[fr:Université de Belrive]]
[[en:University of Belrive]]</text></revision></page>
<page><title>जर्मनी</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''जर्मनी'''

[[en:Germany]]
[[de:Deutschland]]
[[fr:Allemagne]]
[[es:Alemania]]
[[ru:Германия]]
[[ar:ألمانيا]]
[[zh:德国]]</text></revision></page>
<page><title>स्पेन</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''स्पेन'''

[[en:Spain]]
[[de:Spanien]]
[[fr:Espagne]]
[[es:España]]
[[ru:Испания]]
[[ar:إسبانيا]]
[[zh:西班牙]]</text></revision></page>
<page><title>फ़्रांस</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''फ़्रांस'''

[[en:France]]
[[de:Frankreich]]
[[fr:France]]
[[es:Francia]]
[[ru:Франция]]
[[ar:فرنسا]]
[[zh:法国]]</text></revision></page>
<page><title>रूस</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''रूस'''

[[en:Russia]]
[[de:Russland]]
[[fr:Russie]]
[[es:Rusia]]
[[ru:Россия]]
[[ar:روسيا]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>भारत</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''भारत'''

[[en:India]]
[[de:Indien]]
[[fr:Inde]]
[[es:India]]
[[ru:Индия]]
[[ar:الهند]]
[[zh:印度]]</text></revision></page>
<page><title>चीन</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''चीन'''

[[en:China]]
[[de:China]]
[[fr:Chine]]
[[es:China]]
[[ru:Китай]]
[[ar:الصين]]
[[zh:中国]]</text></revision></page>
<page><title>ऑस्ट्रिया</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''ऑस्ट्रिया'''

[[en:Austria]]
[[de:Österreich]]
[[fr:Autriche]]
[[es:Austria]]
[[ru:Австрия]]
[[ar:النمسا]]
[[zh:奥地利]]</text></revision></page>
<page><title>बेल्जियम</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''बेल्जियम'''

[[en:Belgium]]
[[de:Belgien]]
[[fr:Belgique]]
[[es:Bélgica]]
[[ru:Бельгия]]
[[ar:بلجيكا]]
[[zh:比利时]]</text></revision></page>
<page><title>Template:ज्ञानसन्दूक नगर</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{country|}}}|&lt;tr&gt;&lt;th&gt;देश&lt;/th&gt;&lt;td&gt;{{{country|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{established|}}}|&lt;tr&gt;&lt;th&gt;स्थापना&lt;/th&gt;&lt;td&gt;{{{established|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{area_km2|}}}|&lt;tr&gt;&lt;th&gt;क्षेत्रफल&lt;/th&gt;&lt;td&gt;{{{area_km2|}}} किमी²&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{elevation_m|}}}|&lt;tr&gt;&lt;th&gt;ऊँचाई&lt;/th&gt;&lt;td&gt;{{{elevation_m|}}} मीटर&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{population_total|}}}|&lt;tr&gt;&lt;th&gt;जनसंख्या&lt;/th&gt;&lt;td&gt;{{{population_total|}}}{{#if:{{{population_as_of|}}}|&amp;#32;({{{population_as_of|}}})}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{postal_code|}}}|&lt;tr&gt;&lt;th&gt;पिनकोड&lt;/th&gt;&lt;td&gt;{{{postal_code|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{website|}}}|&lt;tr&gt;&lt;th&gt;वेबसाइट&lt;/th&gt;&lt;td&gt;{{{website|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:ज्ञानसन्दूक विश्वविद्यालय</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{नाम|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{स्थापना|}}}|&lt;tr&gt;&lt;th&gt;स्थापना&lt;/th&gt;&lt;td&gt;{{{स्थापना|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{देश|}}}|&lt;tr&gt;&lt;th&gt;देश&lt;/th&gt;&lt;td&gt;{{{देश|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{छात्र|}}}|&lt;tr&gt;&lt;th&gt;छात्र&lt;/th&gt;&lt;td&gt;{{{छात्र|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{वेबसाइट|}}}|&lt;tr&gt;&lt;th&gt;वेबसाइट&lt;/th&gt;&lt;td&gt;{{{वेबसाइट|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
</mediawiki>
