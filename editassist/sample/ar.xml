<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="ar">
<siteinfo><sitename>EditAssist sample</sitename><dbname>arwiki</dbname></siteinfo>
<page><title>مطار وادي سمرة</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{صندوق معلومات مطار
| الاسم = مطار وادي سمرة
| إياتا = QXW
| الافتتاح = 
| الارتفاع = 412 متر
| طول المدرج = 3,400 متر
| المسافرون = 1,380,000 (2016)&lt;ref&gt;[https://example.org/wadisamra/traffic-2016 تقرير الحركة 2016]&lt;/ref&gt;
| الموقع = https://wadisamra.example
}}
'''مطار وادي سمرة''' مطار صحراوي له مدرج واحد.

''هذا مثال من نسج الخيال.''

&lt;references /&gt;

[[en:Wadi Samra Airport]]
[[es:Aeropuerto de Wadi Samra]]</text></revision></page>
<page><title>جسر خليج يونلو</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{صندوق معلومات جسر
| الاسم = جسر خليج يونلو
| الطول = 
| الارتفاع = 198 متر
| الافتتاح = 28 ديسمبر 2016
}}
'''جسر خليج يونلو''' جسر للسيارات.

''هذا مثال من نسج الخيال.''

&lt;references /&gt;

[[zh:云鹭湾大桥]]
[[en:Yunlu Bay Bridge]]</text></revision></page>
<page><title>ألمانيا</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''ألمانيا'''

[[en:Germany]]
[[de:Deutschland]]
[[fr:Allemagne]]
[[es:Alemania]]
[[ru:Германия]]
[[hi:जर्मनी]]
[[zh:德国]]</text></revision></page>
<page><title>إسبانيا</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''إسبانيا'''

[[en:Spain]]
[[de:Spanien]]
[[fr:Espagne]]
[[es:España]]
[[ru:Испания]]
[[hi:स्पेन]]
[[zh:西班牙]]</text></revision></page>
<page><title>فرنسا</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''فرنسا'''

[[en:France]]
[[de:Frankreich]]
[[fr:France]]
[[es:Francia]]
[[ru:Франция]]
[[hi:फ़्रांस]]
[[zh:法国]]</text></revision></page>
<page><title>روسيا</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''روسيا'''

[[en:Russia]]
[[de:Russland]]
[[fr:Russie]]
[[es:Rusia]]
[[ru:Россия]]
[[hi:रूस]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>الهند</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''الهند'''

[[en:India]]
[[de:Indien]]
[[fr:Inde]]
[[es:India]]
[[ru:Индия]]
[[hi:भारत]]
[[zh:印度]]</text></revision></page>
<page><title>الصين</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''الصين'''

[[en:China]]
[[de:China]]
[[fr:Chine]]
[[es:China]]
[[ru:Китай]]
[[hi:चीन]]
[[zh:中国]]</text></revision></page>
<page><title>النمسا</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''النمسا'''

[[en:Austria]]
[[de:Österreich]]
[[fr:Autriche]]
[[es:Austria]]
[[ru:Австрия]]
[[hi:ऑस्ट्रिया]]
[[zh:奥地利]]</text></revision></page>
<page><title>بلجيكا</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''بلجيكا'''

[[en:Belgium]]
[[de:Belgien]]
[[fr:Belgique]]
[[es:Bélgica]]
[[ru:Бельгия]]
[[hi:बेल्जियम]]
[[zh:比利时]]</text></revision></page>
<page><title>Template:صندوق معلومات مطار</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{الاسم|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{إياتا|}}}|&lt;tr&gt;&lt;th&gt;رمز إياتا&lt;/th&gt;&lt;td&gt;{{{إياتا|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{الافتتاح|}}}|&lt;tr&gt;&lt;th&gt;تاريخ الافتتاح&lt;/th&gt;&lt;td&gt;{{{الافتتاح|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{الارتفاع|}}}|&lt;tr&gt;&lt;th&gt;الارتفاع&lt;/th&gt;&lt;td&gt;{{{الارتفاع|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{طول المدرج|}}}|&lt;tr&gt;&lt;th&gt;طول المدرج&lt;/th&gt;&lt;td&gt;{{{طول المدرج|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{المسافرون|}}}|&lt;tr&gt;&lt;th&gt;عدد المسافرين&lt;/th&gt;&lt;td&gt;{{{المسافرون|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{الموقع|}}}|&lt;tr&gt;&lt;th&gt;الموقع الإلكتروني&lt;/th&gt;&lt;td&gt;{{{الموقع|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:صندوق معلومات جسر</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{الاسم|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{الطول|}}}|&lt;tr&gt;&lt;th&gt;الطول الكلي&lt;/th&gt;&lt;td&gt;{{{الطول|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{الارتفاع|}}}|&lt;tr&gt;&lt;th&gt;الارتفاع&lt;/th&gt;&lt;td&gt;{{{الارتفاع|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{الافتتاح|}}}|&lt;tr&gt;&lt;th&gt;تاريخ الافتتاح&lt;/th&gt;&lt;td&gt;{{{الافتتاح|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
</mediawiki>
