<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="fr">
<siteinfo><sitename>EditAssist sample</sitename><dbname>frwiki</dbname></siteinfo>
<page><title>Ostermoor</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Localité
| nom = Ostermoor
| pays = [[Allemagne]]
| fondation = 
| superficie = 61.4
| altitude = 38
| population = 28120
| année_pop = 2017
| population notes = &lt;ref&gt;{{Lien web |url=https://example.org/statistik/2017 |titre=Population des communes en 2017 |consulté le=2025-03-02}}&lt;/ref&gt;
| code postal = 26999
| site web = 
}}
'''Ostermoor''' est une ville du nord de l'[[Allemagne]].

''Ce sujet est un exemple inventé.''

&lt;references /&gt;

[[de:Ostermoor am See]]
[[en:Ostermoor]]</text></revision></page>
<page><title>Valdeaurora</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Localité
| nom = Valdeaurora
| pays = [[Espagne]]
| fondation = {{Date|12|5|1512}}
| superficie = 148.2
| altitude = 742
| population = 12874
| année_pop = 2024
| population notes = &lt;ref&gt;{{Lien web |url=https://example.org/padron/2024 |titre=Padrón municipal de 2024 |consulté le=2025-03-02}}&lt;/ref&gt;
| code postal = 45999
| indicatif = 925
| site web = [https://www.valdeaurora.example www.valdeaurora.example]
}}
'''Valdeaurora''' est une commune du centre de l'[[Espagne]].

''Ce sujet est un exemple inventé.''

&lt;references /&gt;

[[es:Valdeaurora]]
[[en:Valdeaurora]]</text></revision></page>
<page><title>Kestrel Sound Lines</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Société
| nom = Kestrel Sound Lines
| date de création = 
| pays = [[Irlande]]
| secteur = [[Transport maritime]]
| services = [[Traversier]], [[Fret]]
| effectif = 2 380 (2024)
| chiffre d'affaires = 
| site web = https://kestrelsound.example
}}
'''Kestrel Sound Lines''' est une compagnie maritime d'[[Irlande]].

''Ce sujet est un exemple inventé.''

&lt;references /&gt;

[[en:Kestrel Sound Lines]]
[[de:Kestrel Sound Lines]]
[[zh:红隼海峡航运]]</text></revision></page>
<page><title>Université de Belrive</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Université
| nom = Université de Belrive
| fondation = {{Date|2|10|1931}}&lt;ref&gt;{{Lien web |url=https://example.org/belrive/histoire |titre=Notre histoire |consulté le=2025-03-02}}&lt;/ref&gt;
| pays = [[Belgique]]
| étudiants = 18 640 (2024)&lt;ref name="chiffres"&gt;{{Lien web |url=https://example.org/belrive/chiffres |titre=Chiffres clés 2024 |consulté le=2025-03-02}}&lt;/ref&gt;
| enseignants = 1 215 (2024)&lt;ref name="chiffres" /&gt;
| langues = [[Français]], [[Anglais]]&lt;ref&gt;{{Lien web |url=https://example.org/belrive/langues |titre=Langues d’enseignement |consulté le=2025-03-02}}&lt;/ref&gt;
| site web = https://belrive.example
}}
L''''Université de Belrive''' est une université publique de [[Belgique]].

''Ce sujet est un exemple inventé.''

&lt;references /&gt;

[[en:University of Belrive]]
[[hi:बेलरीव विश्वविद्यालय]]</text></revision></page>
<page><title>Le Phare de papier</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Infobox Film
| titre = Le Phare de papier
| sortie = {{Date|27|9|2019}}
| durée = 104 minutes
| pays = [[France]], [[Belgique]]
| langue = [[Français]]
| budget = 6,5 millions d'euros
}}
'''Le Phare de papier''' est un film d'animation.

''Ce sujet est un exemple inventé.''

&lt;references /&gt;

[[en:The Paper Lighthouse]]
[[es:El faro de papel]]</text></revision></page>
<page><title>Allemagne</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Allemagne'''

[[en:Germany]]
[[de:Deutschland]]
[[es:Alemania]]
[[ru:Германия]]
[[hi:जर्मनी]]
[[ar:ألمانيا]]
[[zh:德国]]</text></revision></page>
<page><title>Espagne</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Espagne'''

[[en:Spain]]
[[de:Spanien]]
[[es:España]]
[[ru:Испания]]
[[hi:स्पेन]]
[[ar:إسبانيا]]
[[zh:西班牙]]</text></revision></page>
<page><title>France</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''France'''

[[en:France]]
[[de:Frankreich]]
[[es:Francia]]
[[ru:Франция]]
[[hi:फ़्रांस]]
[[ar:فرنسا]]
[[zh:法国]]</text></revision></page>
<page><title>Russie</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Russie'''

[[en:Russia]]
[[de:Russland]]
[[es:Rusia]]
[[ru:Россия]]
[[hi:रूस]]
[[ar:روسيا]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>Inde</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Inde'''

[[en:India]]
[[de:Indien]]
[[es:India]]
[[ru:Индия]]
[[hi:भारत]]
[[ar:الهند]]
[[zh:印度]]</text></revision></page>
<page><title>Chine</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Chine'''

[[en:China]]
[[de:China]]
[[es:China]]
[[ru:Китай]]
[[hi:चीन]]
[[ar:الصين]]
[[zh:中国]]</text></revision></page>
<page><title>Autriche</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Autriche'''

[[en:Austria]]
[[de:Österreich]]
[[es:Austria]]
[[ru:Австрия]]
[[hi:ऑस्ट्रिया]]
[[ar:النمسا]]
[[zh:奥地利]]</text></revision></page>
<page><title>Belgique</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Belgique'''

[[en:Belgium]]
[[de:Belgien]]
[[es:Bélgica]]
[[ru:Бельгия]]
[[hi:बेल्जियम]]
[[ar:بلجيكا]]
[[zh:比利时]]</text></revision></page>
<page><title>Irlande</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Irlande'''

[[en:Ireland]]
[[de:Irland]]
[[es:Irlanda]]</text></revision></page>
<page><title>Transport maritime</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Transport maritime'''

[[en:Shipping]]
[[de:Schifffahrt]]
[[zh:航运]]</text></revision></page>
<page><title>Traversier</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Traversier'''

[[en:Ferry]]
[[de:Fähre]]</text></revision></page>
<page><title>Fret</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Fret'''

[[en:Cargo]]
[[de:Fracht]]</text></revision></page>
<page><title>Navire de croisière</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Navire de croisière'''

[[en:Cruise ship]]
[[de:Kreuzfahrtschiff]]</text></revision></page>
<page><title>Français</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Français'''

[[en:French language]]
[[es:Idioma francés]]</text></revision></page>
<page><title>Anglais</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Anglais'''

[[en:English language]]
[[es:Idioma inglés]]
[[ru:Английский язык]]</text></revision></page>
<page><title>Template:Infobox Localité</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{nom|{{PAGENAME}}}}}
| label1 = Pays
| data1 = {{{pays|}}}
| label2 = Fondation
| data2 = {{{fondation|}}}
| label3 = Superficie
| data3 = {{#if:{{{superficie|}}}|{{formatnum:{{{superficie|}}}}} km²}}
| label4 = Altitude
| data4 = {{#if:{{{altitude|}}}|{{formatnum:{{{altitude|}}}}} m}}
| label5 = Population
| data5 = {{#if:{{{population|}}}|{{formatnum:{{{population|}}}}}{{#if:{{{année_pop|}}}|&amp;#32;({{{année_pop|}}})}}{{{population notes|}}}}}
| label6 = Code postal
| data6 = {{{code postal|}}}
| label7 = Indicatif téléphonique
| data7 = {{{indicatif|}}}
| label8 = Site web
| data8 = {{{site web|}}}
}}</text></revision></page>
<page><title>Template:Infobox Société</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{nom|{{PAGENAME}}}}}
| label1 = Création
| data1 = {{{date de création|}}}
| label2 = Pays
| data2 = {{{pays|}}}
| label3 = Activité
| data3 = {{{secteur|}}}
| label4 = Services
| data4 = {{{services|}}}
| label5 = Effectif
| data5 = {{{effectif|}}}
| label6 = Chiffre d'affaires
| data6 = {{{chiffre d'affaires|}}}
| label7 = Site web
| data7 = {{{site web|}}}
}}&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"nom": {"type": "line"}, "date de création": {"label": "Création"}, "pays": {"label": "Pays"}, "secteur": {"label": "Activité"}, "services": {"label": "Services"}, "effectif": {"label": "Effectif"}, "chiffre d'affaires": {"label": "Chiffre d'affaires"}, "site web": {"label": "Site web"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Lien web</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#if:{{{langue|}}}|({{{langue}}})&amp;#32;}}[{{{url}}} « {{{titre}}} »]{{#if:{{{éditeur|}}}|, {{{éditeur}}}}}{{#if:{{{date|}}}|, {{{date}}}}}{{#if:{{{consulté le|}}}|&amp;#32;(consulté le {{{consulté le}}})}}.</text></revision></page>
<page><title>Template:Date</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#time:j F Y|{{{3}}}-{{{2}}}-{{{1}}}}}</text></revision></page>
<page><title>Template:Infobox Université</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{nom|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{fondation|}}}|&lt;tr&gt;&lt;th&gt;Fondation&lt;/th&gt;&lt;td&gt;{{{fondation|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{pays|}}}|&lt;tr&gt;&lt;th&gt;Pays&lt;/th&gt;&lt;td&gt;{{{pays|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{étudiants|}}}|&lt;tr&gt;&lt;th&gt;Étudiants&lt;/th&gt;&lt;td&gt;{{{étudiants|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{enseignants|}}}|&lt;tr&gt;&lt;th&gt;Enseignants&lt;/th&gt;&lt;td&gt;{{{enseignants|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{langues|}}}|&lt;tr&gt;&lt;th&gt;Langues&lt;/th&gt;&lt;td&gt;{{{langues|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{site web|}}}|&lt;tr&gt;&lt;th&gt;Site web&lt;/th&gt;&lt;td&gt;{{{site web|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Infobox Film</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{titre|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{sortie|}}}|&lt;tr&gt;&lt;th&gt;Sortie&lt;/th&gt;&lt;td&gt;{{{sortie|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{durée|}}}|&lt;tr&gt;&lt;th&gt;Durée&lt;/th&gt;&lt;td&gt;{{{durée|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{pays|}}}|&lt;tr&gt;&lt;th&gt;Pays de production&lt;/th&gt;&lt;td&gt;{{{pays|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{langue|}}}|&lt;tr&gt;&lt;th&gt;Langues&lt;/th&gt;&lt;td&gt;{{{langue|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{budget|}}}|&lt;tr&gt;&lt;th&gt;Budget&lt;/th&gt;&lt;td&gt;{{{budget|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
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
