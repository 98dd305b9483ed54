<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
<siteinfo><sitename>EditAssist sample</sitename><dbname>enwiki</dbname></siteinfo>
<page><title>Ostermoor</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox settlement
| name                 = Ostermoor
| country              = [[Germany]]
| established_date     = 1284
| area_total_km2       = 61.4
| elevation_m          = 
| population_total     = 28,960
| population_as_of     = 2011
| population_footnotes = &lt;ref&gt;{{Cite web |url=https://example.org/census/2011 |title=Census 2011 |access-date=2025-03-02}}&lt;/ref&gt;
| postal_code          = 26999
| area_code            = 04499
| website              = {{URL|www.ostermoor.example}}
}}
'''Ostermoor''' is a lakeside town in northern [[Germany]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[de:Ostermoor am See]]
[[fr:Ostermoor]]</text></revision></page>
<page><title>Valdeaurora</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox settlement
| name                 = Valdeaurora
| country              = [[Spain]]
| established_date     = 
| area_total_km2       = 148.2
| elevation_m          = 742
| population_total     = 11,302
| population_as_of     = 2014
| population_footnotes = &lt;ref&gt;{{Cite web |url=https://example.org/padron/2014 |title=Municipal register 2014 |access-date=2025-03-02}}&lt;/ref&gt;
| postal_code          = 45999
| website              = 
}}
'''Valdeaurora''' is a municipality in central [[Spain]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[es:Valdeaurora]]
[[fr:Valdeaurora]]</text></revision></page>
<page><title>Severoluzhsk</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox settlement
| name                 = Severoluzhsk
| country              = [[Russia]]
| established_date     = 1779
| area_total_km2       = 44.7
| elevation_m          = 126
| population_total     = 63,115
| population_as_of     = 2010
| population_footnotes = &lt;ref&gt;{{Cite web |url=https://example.org/perepis/2010 |title=Census 2010 |access-date=2025-03-02}}&lt;/ref&gt;
| postal_code          = 169999
| area_code            = 
| website              = {{URL|severoluzhsk.example}}
}}
'''Severoluzhsk''' is a town in northern [[Russia]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[ru:Северолужск]]
[[de:Seweroluschsk]]</text></revision></page>
<page><title>Chandravanpur</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox settlement
| name                 = Chandravanpur
| country              = [[India]]
| established_date     = 1861
| area_total_km2       = 32.5
| elevation_m          = 214&lt;ref&gt;{{Cite web |url=https://example.org/chandravanpur/profile |title=Town profile |access-date=2025-03-02}}&lt;/ref&gt;
| population_total     = 184,220
| population_as_of     = 2021
| population_footnotes = &lt;ref&gt;{{Cite web |url=https://example.org/survey/2021 |title=Municipal survey 2021 |access-date=2025-03-02}}&lt;/ref&gt;
| postal_code          = 271999
| website              = {{URL|chandravanpur.example}}
}}
'''Chandravanpur''' is a market town in northern [[India]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[hi:चंद्रवनपुर]]</text></revision></page>
<page><title>Qinglanhe</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox settlement
| name                 = Qinglanhe
| country              = [[China]]
| established_date     = 1958
| area_total_km2       = 1240
| elevation_m          = 
| population_total     = 574,900
| population_as_of     = 2010
| population_footnotes = &lt;ref&gt;{{Cite web |url=https://example.org/qinglanhe/2010 |title=Census 2010 |access-date=2025-03-02}}&lt;/ref&gt;
| postal_code          = 429999
| website              = {{URL|qinglanhe.example}}
}}
'''Qinglanhe''' is a city in central [[China]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[zh:青岚河市]]</text></revision></page>
<page><title>Kestrel Sound Lines</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox company
| name          = Kestrel Sound Lines
| industry      = [[Shipping]]
| founded       = {{Start date|1974|4|18}}&lt;ref&gt;{{Cite web |url=https://example.org/kestrel/history |title=Our history |access-date=2025-03-02}}&lt;/ref&gt;
| hq_country    = [[Ireland]]
| services      = [[Ferry]], [[Cargo]], [[Cruise ship]]&lt;ref&gt;{{Cite web |url=https://example.org/kestrel/services |title=What we do |access-date=2025-03-02}}&lt;/ref&gt;
| revenue       = €412 million (2024)&lt;ref name="report"&gt;{{Cite web |url=https://example.org/kestrel/report-2024 |title=Annual report 2024 |access-date=2025-03-02}}&lt;/ref&gt;
| num_employees = 2,380 (2024)&lt;ref name="report" /&gt;
| website       = {{URL|kestrelsound.example}}
}}
'''Kestrel Sound Lines''' runs ferries from [[Ireland]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[de:Kestrel Sound Lines]]
[[fr:Kestrel Sound Lines]]
[[zh:红隼海峡航运]]</text></revision></page>
<page><title>Wadi Samra Airport</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox airport
| name          = Wadi Samra Airport
| IATA          = QXW
| opened        = {{Start date|1996|11|3}}&lt;ref&gt;{{Cite web |url=https://example.org/wadisamra/about |title=About the airport |access-date=2025-03-02}}&lt;/ref&gt;
| elevation     = 412 m
| runway_length = 3,400 m&lt;ref&gt;{{Cite web |url=https://example.org/wadisamra/aerodrome |title=Aerodrome data |access-date=2025-03-02}}&lt;/ref&gt;
| passengers    = 2,146,000 (2024)&lt;ref&gt;{{Cite web |url=https://example.org/wadisamra/traffic-2024 |title=Traffic report 2024 |access-date=2025-03-02}}&lt;/ref&gt;
| website       = {{URL|wadisamra.example}}
}}
'''Wadi Samra Airport''' is a desert airport with one runway.

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[ar:مطار وادي سمرة]]
[[es:Aeropuerto de Wadi Samra]]</text></revision></page>
<page><title>University of Belrive</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox university
| name           = University of Belrive
| established    = 2 October 1931
| country        = [[Belgium]]
| students       = 15,200 (2015)&lt;ref&gt;{{Cite web |url=https://example.org/belrive/figures-2015 |title=Key figures 2015 |access-date=2025-03-02}}&lt;/ref&gt;
| academic_staff = 
| language       = [[French language|French]]
| website        = {{URL|belrive.example}}
}}
The '''University of Belrive''' is a public university in [[Belgium]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[fr:Université de Belrive]]
[[hi:बेलरीव विश्वविद्यालय]]</text></revision></page>
<page><title>Grauzinnhorn</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox mountain
| name         = Grauzinnhorn
| elevation    = 3,174 m
| prominence   = 
| country      = [[Austria]]
| first_ascent = 9 August 1868
}}
The '''Grauzinnhorn''' is a mountain in [[Austria]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[de:Grauzinnhorn]]</text></revision></page>
<page><title>The Paper Lighthouse</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox film
| name     = The Paper Lighthouse
| released = {{Start date|2019|9|27}}&lt;ref&gt;{{Cite web |url=https://example.org/paper-lighthouse/release |title=Release schedule |access-date=2025-03-02}}&lt;/ref&gt;
| runtime  = 104 minutes&lt;ref&gt;{{Cite web |url=https://example.org/paper-lighthouse/rating |title=Classification record |access-date=2025-03-02}}&lt;/ref&gt;
| country  = [[France]], [[Belgium]], [[Spain]]&lt;ref&gt;{{Cite web |url=https://example.org/paper-lighthouse/credits |title=Production credits |access-date=2025-03-02}}&lt;/ref&gt;
| language = [[French language|French]]
| budget   = €6.5 million
}}
'''The Paper Lighthouse''' is an animated film about a lighthouse that folds itself away each morning.

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[fr:Le Phare de papier]]
[[es:El faro de papel]]</text></revision></page>
<page><title>Vega del Mirasol Stadium</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox venue
| name     = Vega del Mirasol Stadium
| country  = [[Spain]]
| opened   = 
| capacity = 24,000 (2008)
| website  = {{URL|mirasol.example}}
}}
'''Vega del Mirasol Stadium''' is a football ground in [[Spain]].

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[es:Estadio Vega del Mirasol]]</text></revision></page>
<page><title>Example Author</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox writer
| name       = Example Author
| birth_date = 4 March 1902&lt;ref name="life"&gt;{{Cite web |url=https://example.org/example-author/life |title=A placeholder biography |access-date=2025-03-02}}&lt;/ref&gt;
| death_date = 17 November 1981&lt;ref name="life" /&gt;
| language   = [[English language|English]]
| genre      = [[Novel]], [[Poetry]], [[Essay]]&lt;ref name="life" /&gt;
| website    = 
}}
'''Example Author''' is a placeholder for a writer.

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[ru:Условный Автор]]</text></revision></page>
<page><title>Yunlu Bay Bridge</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox bridge
| name     = Yunlu Bay Bridge
| length   = 2,860 m
| mainspan = 
| height   = 198 m
| opened   = 28 December 2016
}}
The '''Yunlu Bay Bridge''' is a cable-stayed road bridge.

''This is an invented subject, written as a sample.''

&lt;references /&gt;

[[zh:云鹭湾大桥]]
[[ar:جسر خليج يونلو]]</text></revision></page>
<page><title>Germany</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Germany'''

[[de:Deutschland]]
[[fr:Allemagne]]
[[es:Alemania]]
[[ru:Германия]]
[[hi:जर्मनी]]
[[ar:ألمانيا]]
[[zh:德国]]</text></revision></page>
<page><title>Spain</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Spain'''

[[de:Spanien]]
[[fr:Espagne]]
[[es:España]]
[[ru:Испания]]
[[hi:स्पेन]]
[[ar:إسبانيا]]
[[zh:西班牙]]</text></revision></page>
<page><title>France</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''France'''

[[de:Frankreich]]
[[fr:France]]
[[es:Francia]]
[[ru:Франция]]
[[hi:फ़्रांस]]
[[ar:فرنسا]]
[[zh:法国]]</text></revision></page>
<page><title>Russia</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Russia'''

[[de:Russland]]
[[fr:Russie]]
[[es:Rusia]]
[[ru:Россия]]
[[hi:रूस]]
[[ar:روسيا]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>India</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''India'''

[[de:Indien]]
[[fr:Inde]]
[[es:India]]
[[ru:Индия]]
[[hi:भारत]]
[[ar:الهند]]
[[zh:印度]]</text></revision></page>
<page><title>China</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''China'''

[[de:China]]
[[fr:Chine]]
[[es:China]]
[[ru:Китай]]
[[hi:चीन]]
[[ar:الصين]]
[[zh:中国]]</text></revision></page>
<page><title>Austria</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Austria'''

[[de:Österreich]]
[[fr:Autriche]]
[[es:Austria]]
[[ru:Австрия]]
[[hi:ऑस्ट्रिया]]
[[ar:النمسا]]
[[zh:奥地利]]</text></revision></page>
<page><title>Belgium</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Belgium'''

[[de:Belgien]]
[[fr:Belgique]]
[[es:Bélgica]]
[[ru:Бельгия]]
[[hi:बेल्जियम]]
[[ar:بلجيكا]]
[[zh:比利时]]</text></revision></page>
<page><title>Ireland</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Ireland'''

[[de:Irland]]
[[fr:Irlande]]
[[es:Irlanda]]</text></revision></page>
<page><title>Shipping</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Shipping'''

[[de:Schifffahrt]]
[[fr:Transport maritime]]
[[zh:航运]]</text></revision></page>
<page><title>Ferry</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Ferry'''

[[de:Fähre]]
[[fr:Traversier]]</text></revision></page>
<page><title>Cargo</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Cargo'''

[[de:Fracht]]
[[fr:Fret]]</text></revision></page>
<page><title>Cruise ship</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Cruise ship'''

[[de:Kreuzfahrtschiff]]
[[fr:Navire de croisière]]</text></revision></page>
<page><title>French language</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''French language'''

[[fr:Français]]
[[es:Idioma francés]]</text></revision></page>
<page><title>English language</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''English language'''

[[fr:Anglais]]
[[es:Idioma inglés]]
[[ru:Английский язык]]</text></revision></page>
<page><title>Novel</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Novel'''

[[ru:Роман]]</text></revision></page>
<page><title>Poetry</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Poetry'''

[[ru:Поэзия]]</text></revision></page>
<page><title>Essay</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Essay'''

[[ru:Эссе]]</text></revision></page>
<page><title>Template:Infobox settlement</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{name|{{PAGENAME}}}}}
| label1 = Country
| data1 = {{{country|}}}
| label2 = Founded
| data2 = {{{established_date|}}}
| label3 = Area
| data3 = {{#if:{{{area_total_km2|}}}|{{formatnum:{{{area_total_km2|}}}}} km²}}
| label4 = Elevation
| data4 = {{#if:{{{elevation_m|}}}|{{formatnum:{{{elevation_m|}}}}} m}}
| label5 = Population
| data5 = {{#if:{{{population_total|}}}|{{{population_total|}}}{{#if:{{{population_as_of|}}}|&amp;#32;({{{population_as_of|}}})}}{{{population_footnotes|}}}}}
| label6 = Postal code
| data6 = {{{postal_code|}}}
| label7 = Area code
| data7 = {{{area_code|}}}
| label8 = Website
| data8 = {{{website|}}}
}}</text></revision></page>
<page><title>Template:Infobox company</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{name|{{PAGENAME}}}}}
| label1 = Industry
| data1 = {{{industry|}}}
| label2 = Founded
| data2 = {{{founded|}}}
| label3 = Country
| data3 = {{{hq_country|}}}
| label4 = Services
| data4 = {{{services|}}}
| label5 = Revenue
| data5 = {{{revenue|}}}
| label6 = Number of employees
| data6 = {{{num_employees|}}}
| label7 = Website
| data7 = {{{website|}}}
}}&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"name": {"type": "line"}, "industry": {"label": "Industry"}, "founded": {"label": "Founded"}, "hq_country": {"label": "Country"}, "services": {"label": "Services"}, "revenue": {"label": "Revenue"}, "num_employees": {"label": "Number of employees"}, "website": {"label": "Website"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Infobox airport</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{name|{{PAGENAME}}}}}
| label1 = IATA code
| data1 = {{{IATA|}}}
| label2 = Opened
| data2 = {{{opened|}}}
| label3 = Elevation
| data3 = {{{elevation|}}}
| label4 = Runway length
| data4 = {{{runway_length|}}}
| label5 = Passengers
| data5 = {{{passengers|}}}
| label6 = Website
| data6 = {{{website|}}}
}}</text></revision></page>
<page><title>Template:Infobox university</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{name|{{PAGENAME}}}}}
| label1 = Established
| data1 = {{{established|}}}
| label2 = Country
| data2 = {{{country|}}}
| label3 = Students
| data3 = {{{students|}}}
| label4 = Academic staff
| data4 = {{{academic_staff|}}}
| label5 = Languages
| data5 = {{{language|}}}
| label6 = Website
| data6 = {{{website|}}}
}}</text></revision></page>
<page><title>Template:Infobox film</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{name|{{PAGENAME}}}}}
| label1 = Release date
| data1 = {{{released|}}}
| label2 = Running time
| data2 = {{{runtime|}}}
| label3 = Countries
| data3 = {{{country|}}}
| label4 = Languages
| data4 = {{{language|}}}
| label5 = Budget
| data5 = {{{budget|}}}
}}&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"name": {"type": "line"}, "released": {"label": "Release date"}, "runtime": {"label": "Running time"}, "country": {"label": "Countries"}, "language": {"label": "Languages"}, "budget": {"label": "Budget"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Infobox writer</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{name|{{PAGENAME}}}}}
| label1 = Born
| data1 = {{{birth_date|}}}
| label2 = Died
| data2 = {{{death_date|}}}
| label3 = Language
| data3 = {{{language|}}}
| label4 = Genres
| data4 = {{{genre|}}}
| label5 = Website
| data5 = {{{website|}}}
}}</text></revision></page>
<page><title>Template:URL</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#ifeq:{{padleft:|4|{{{1}}}}}|http|{{{1}}}|[https://{{{1}}} {{{1}}}]}}</text></revision></page>
<page><title>Template:Start date</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#if:{{{3|}}}|{{#time:j F Y|{{{1}}}-{{{2}}}-{{{3}}}}}|{{#if:{{{2|}}}|{{#time:F Y|{{{1}}}-{{{2}}}-1}}|{{{1}}}}}}}</text></revision></page>
<page><title>Template:Infobox mountain</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{elevation|}}}|&lt;tr&gt;&lt;th&gt;Elevation&lt;/th&gt;&lt;td&gt;{{{elevation|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{prominence|}}}|&lt;tr&gt;&lt;th&gt;Prominence&lt;/th&gt;&lt;td&gt;{{{prominence|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{country|}}}|&lt;tr&gt;&lt;th&gt;Country&lt;/th&gt;&lt;td&gt;{{{country|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{first_ascent|}}}|&lt;tr&gt;&lt;th&gt;First ascent&lt;/th&gt;&lt;td&gt;{{{first_ascent|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Infobox venue</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{country|}}}|&lt;tr&gt;&lt;th&gt;Country&lt;/th&gt;&lt;td&gt;{{{country|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{opened|}}}|&lt;tr&gt;&lt;th&gt;Opened&lt;/th&gt;&lt;td&gt;{{{opened|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{capacity|}}}|&lt;tr&gt;&lt;th&gt;Capacity&lt;/th&gt;&lt;td&gt;{{{capacity|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{website|}}}|&lt;tr&gt;&lt;th&gt;Website&lt;/th&gt;&lt;td&gt;{{{website|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Infobox bridge</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{name|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{length|}}}|&lt;tr&gt;&lt;th&gt;Total length&lt;/th&gt;&lt;td&gt;{{{length|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{mainspan|}}}|&lt;tr&gt;&lt;th&gt;Longest span&lt;/th&gt;&lt;td&gt;{{{mainspan|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{height|}}}|&lt;tr&gt;&lt;th&gt;Height&lt;/th&gt;&lt;td&gt;{{{height|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{opened|}}}|&lt;tr&gt;&lt;th&gt;Opened&lt;/th&gt;&lt;td&gt;{{{opened|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Cite web</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">[{{{url}}} {{{title}}}]{{#if:{{{publisher|}}}|. {{{publisher}}}}}{{#if:{{{date|}}}|. {{{date}}}}}{{#if:{{{access-date|}}}|. Retrieved {{{access-date}}}}}{{#if:{{{language|}}}|&amp;#32;({{{language}}})}}.</text></revision></page>
<page><title>Module:Infobox</title><ns>828</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">-- Draws a title and numbered pairs of labels and values. Rows with no value are left out.
local p = {}

function p.infobox(frame)
	local box = mw.html.create('table'):addClass('infobox wikitable'):css('float', 'right')
	box:tag('caption'):wikitext(frame.args.title)
	for number = 1, 40 do
		local value = frame.args['data' .. number] or ''
		if value ~= '' then
			local row = box:tag('tr')
			row:tag('th'):wikitext(frame.args['label' .. number])
			row:tag('td'):wikitext(value)
		end
	end
	return tostring(box)
end

return p</text></revision></page>
</mediawiki>
