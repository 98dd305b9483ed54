<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="de">
<siteinfo><sitename>EditAssist sample</sitename><dbname>dewiki</dbname></siteinfo>
<page><title>Ostermoor am See</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Ort
| Name         = Ostermoor am See
| Staat        = [[Deutschland]]
| Gründung     = 1284
| Fläche       = 61,4
| Höhe         = 38&lt;ref&gt;{{Internetquelle |url=https://example.org/ostermoor/zahlen |titel=Ostermoor in Zahlen |abruf=2025-03-02}}&lt;/ref&gt;
| Einwohner    = 27.415&lt;ref name="ew"&gt;{{Internetquelle |url=https://example.org/statistik/2024 |titel=Bevölkerung der Gemeinden 2024 |abruf=2025-03-02}}&lt;/ref&gt;
| Stand        = 31. Dezember 2024
| Postleitzahl = 26999
| Vorwahl      = 04499
| Website      = [https://www.ostermoor.example www.ostermoor.example]
}}
'''Ostermoor am See''' ist eine Stadt im Norden von [[Deutschland]]. Sie hat 27.415 Einwohner.&lt;ref name="ew" /&gt;

''Dies ist ein erfundenes Beispiel.''

&lt;references /&gt;

[[en:Ostermoor]]
[[fr:Ostermoor]]</text></revision></page>
<page><title>Seweroluschsk</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Ort
| Name         = Seweroluschsk
| Staat        = [[Russland]]
| Gründung     = 
| Fläche       = 44,7
| Höhe         = 126
| Einwohner    = 63.115&lt;ref&gt;{{Internetquelle |url=https://example.org/perepis/2010 |titel=Volkszählung 2010 |abruf=2025-03-02}}&lt;/ref&gt;
| Stand        = 2010
| Postleitzahl = 169999
| Vorwahl      = 82199
| Website      = 
}}
'''Seweroluschsk''' ist eine Stadt im Norden von [[Russland]].

''Dies ist ein erfundenes Beispiel.''

&lt;references /&gt;

[[ru:Северолужск]]
[[en:Severoluzhsk]]</text></revision></page>
<page><title>Kestrel Sound Lines</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Unternehmen
| Name             = Kestrel Sound Lines
| Gründungsdatum   = 18. April 1974
| Sitz             = [[Irland]]
| Mitarbeiterzahl  = 1.950 (2018)&lt;ref&gt;{{Internetquelle |url=https://example.org/kestrel/report-2018 |titel=Geschäftsbericht 2018 |abruf=2025-03-02}}&lt;/ref&gt;
| Umsatz           = 305 Mio. Euro (2018)
| Branche          = [[Schifffahrt]]
| Dienstleistungen = [[Fähre]], [[Fracht]]
| Website          = [https://kestrelsound.example kestrelsound.example]
}}
'''Kestrel Sound Lines''' ist eine Reederei aus [[Irland]].

''Dies ist ein erfundenes Beispiel.''

&lt;references /&gt;

[[en:Kestrel Sound Lines]]
[[fr:Kestrel Sound Lines]]
[[zh:红隼海峡航运]]</text></revision></page>
<page><title>Grauzinnhorn</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Berg
| Name           = Grauzinnhorn
| Höhe           = 3147 m
| Schartenhöhe   = 412 m&lt;ref&gt;{{Internetquelle |url=https://example.org/grauzinnhorn/karte |titel=Alpenkarte, Blatt 12 |abruf=2025-03-02}}&lt;/ref&gt;
| Staat          = [[Österreich]]
| Erstbesteigung = 9. August 1868&lt;ref&gt;{{Internetquelle |url=https://example.org/grauzinnhorn/chronik |titel=Chronik der Erstbesteigungen |abruf=2025-03-02}}&lt;/ref&gt;
}}
Das '''Grauzinnhorn''' ist ein Berg in [[Österreich]].

''Dies ist ein erfundenes Beispiel.''

&lt;references /&gt;

[[en:Grauzinnhorn]]</text></revision></page>
<page><title>Deutschland</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Deutschland'''

[[en:Germany]]
[[fr:Allemagne]]
[[es:Alemania]]
[[ru:Германия]]
[[hi:जर्मनी]]
[[ar:ألمانيا]]
[[zh:德国]]</text></revision></page>
<page><title>Spanien</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Spanien'''

[[en:Spain]]
[[fr:Espagne]]
[[es:España]]
[[ru:Испания]]
[[hi:स्पेन]]
[[ar:إسبانيا]]
[[zh:西班牙]]</text></revision></page>
<page><title>Frankreich</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Frankreich'''

[[en:France]]
[[fr:France]]
[[es:Francia]]
[[ru:Франция]]
[[hi:फ़्रांस]]
[[ar:فرنسا]]
[[zh:法国]]</text></revision></page>
<page><title>Russland</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Russland'''

[[en:Russia]]
[[fr:Russie]]
[[es:Rusia]]
[[ru:Россия]]
[[hi:रूस]]
[[ar:روسيا]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>Indien</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Indien'''

[[en:India]]
[[fr:Inde]]
[[es:India]]
[[ru:Индия]]
[[hi:भारत]]
[[ar:الهند]]
[[zh:印度]]</text></revision></page>
<page><title>China</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''China'''

[[en:China]]
[[fr:Chine]]
[[es:China]]
[[ru:Китай]]
[[hi:चीन]]
[[ar:الصين]]
[[zh:中国]]</text></revision></page>
<page><title>Österreich</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Österreich'''

[[en:Austria]]
[[fr:Autriche]]
[[es:Austria]]
[[ru:Австрия]]
[[hi:ऑस्ट्रिया]]
[[ar:النمسا]]
[[zh:奥地利]]</text></revision></page>
<page><title>Belgien</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Belgien'''

[[en:Belgium]]
[[fr:Belgique]]
[[es:Bélgica]]
[[ru:Бельгия]]
[[hi:बेल्जियम]]
[[ar:بلجيكا]]
[[zh:比利时]]</text></revision></page>
<page><title>Irland</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Irland'''

[[en:Ireland]]
[[fr:Irlande]]
[[es:Irlanda]]</text></revision></page>
<page><title>Schifffahrt</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Schifffahrt'''

[[en:Shipping]]
[[fr:Transport maritime]]
[[zh:航运]]</text></revision></page>
<page><title>Fähre</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Fähre'''

[[en:Ferry]]
[[fr:Traversier]]</text></revision></page>
<page><title>Fracht</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Fracht'''

[[en:Cargo]]
[[fr:Fret]]</text></revision></page>
<page><title>Kreuzfahrtschiff</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Kreuzfahrtschiff'''

[[en:Cruise ship]]
[[fr:Navire de croisière]]</text></revision></page>
<page><title>Template:Infobox Ort</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{Name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{Staat|}}}|&lt;tr&gt;&lt;th&gt;Staat&lt;/th&gt;&lt;td&gt;{{{Staat|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Gründung|}}}|&lt;tr&gt;&lt;th&gt;Gründung&lt;/th&gt;&lt;td&gt;{{{Gründung|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Fläche|}}}|&lt;tr&gt;&lt;th&gt;Fläche&lt;/th&gt;&lt;td&gt;{{{Fläche|}}} km²&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Höhe|}}}|&lt;tr&gt;&lt;th&gt;Höhe&lt;/th&gt;&lt;td&gt;{{{Höhe|}}} m&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Einwohner|}}}|&lt;tr&gt;&lt;th&gt;Einwohner&lt;/th&gt;&lt;td&gt;{{{Einwohner|}}}{{#if:{{{Stand|}}}|&amp;#32;({{{Stand|}}})}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Postleitzahl|}}}|&lt;tr&gt;&lt;th&gt;Postleitzahl&lt;/th&gt;&lt;td&gt;{{{Postleitzahl|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Vorwahl|}}}|&lt;tr&gt;&lt;th&gt;Vorwahl&lt;/th&gt;&lt;td&gt;{{{Vorwahl|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Website|}}}|&lt;tr&gt;&lt;th&gt;Website&lt;/th&gt;&lt;td&gt;{{{Website|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"Name": {"type": "line"}, "Staat": {"label": "Staat"}, "Gründung": {"label": "Gründung"}, "Fläche": {"label": "Fläche"}, "Höhe": {"label": "Höhe"}, "Einwohner": {"label": "Einwohner"}, "Stand": {}, "Postleitzahl": {"label": "Postleitzahl"}, "Vorwahl": {"label": "Vorwahl"}, "Website": {"label": "Website"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Infobox Unternehmen</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{Name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{Gründungsdatum|}}}|&lt;tr&gt;&lt;th&gt;Gründung&lt;/th&gt;&lt;td&gt;{{{Gründungsdatum|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Sitz|}}}|&lt;tr&gt;&lt;th&gt;Sitz&lt;/th&gt;&lt;td&gt;{{{Sitz|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Mitarbeiterzahl|}}}|&lt;tr&gt;&lt;th&gt;Mitarbeiterzahl&lt;/th&gt;&lt;td&gt;{{{Mitarbeiterzahl|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Umsatz|}}}|&lt;tr&gt;&lt;th&gt;Umsatz&lt;/th&gt;&lt;td&gt;{{{Umsatz|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Branche|}}}|&lt;tr&gt;&lt;th&gt;Branche&lt;/th&gt;&lt;td&gt;{{{Branche|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Dienstleistungen|}}}|&lt;tr&gt;&lt;th&gt;Dienstleistungen&lt;/th&gt;&lt;td&gt;{{{Dienstleistungen|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Website|}}}|&lt;tr&gt;&lt;th&gt;Website&lt;/th&gt;&lt;td&gt;{{{Website|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"Name": {"type": "line"}, "Gründungsdatum": {"label": "Gründung"}, "Sitz": {"label": "Sitz"}, "Mitarbeiterzahl": {"label": "Mitarbeiterzahl"}, "Umsatz": {"label": "Umsatz"}, "Branche": {"label": "Branche"}, "Dienstleistungen": {"label": "Dienstleistungen"}, "Website": {"label": "Website"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Infobox Berg</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{Name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{Höhe|}}}|&lt;tr&gt;&lt;th&gt;Höhe&lt;/th&gt;&lt;td&gt;{{{Höhe|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Schartenhöhe|}}}|&lt;tr&gt;&lt;th&gt;Schartenhöhe&lt;/th&gt;&lt;td&gt;{{{Schartenhöhe|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Staat|}}}|&lt;tr&gt;&lt;th&gt;Staat&lt;/th&gt;&lt;td&gt;{{{Staat|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{Erstbesteigung|}}}|&lt;tr&gt;&lt;th&gt;Erstbesteigung&lt;/th&gt;&lt;td&gt;{{{Erstbesteigung|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Internetquelle</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">[{{{url}}} {{{titel}}}]{{#if:{{{hrsg|}}}|. {{{hrsg}}}}}{{#if:{{{datum|}}}|, {{{datum}}}}}{{#if:{{{abruf|}}}|, abgerufen am {{{abruf}}}}}{{#if:{{{sprache|}}}|&amp;#32;({{{sprache}}})}}.</text></revision></page>
</mediawiki>
