<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="es">
<siteinfo><sitename>EditAssist sample</sitename><dbname>eswiki</dbname></siteinfo>
<page><title>Valdeaurora</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Ficha de localidad
| nombre = Valdeaurora
| país = [[España]]
| fundación = 12 de mayo de 1512&lt;ref&gt;{{Cita web |url=https://example.org/valdeaurora/historia |título=Historia de la villa |fechaacceso=2025-03-02}}&lt;/ref&gt;
| superficie = 148.2
| altitud = 742
| población = 12874
| población_año = 2024
| población_notas = &lt;ref&gt;{{Cita web |url=https://example.org/padron/2024 |título=Padrón municipal de 2024 |fechaacceso=2025-03-02}}&lt;/ref&gt;
| código_postal = 45999
| prefijo = 925
| web = [https://www.valdeaurora.example www.valdeaurora.example]
}}
'''Valdeaurora''' es un municipio del centro de [[España]].

''Este tema es un ejemplo inventado.''

&lt;references /&gt;

[[en:Valdeaurora]]
[[fr:Valdeaurora]]</text></revision></page>
<page><title>Aeropuerto de Wadi Samra</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Ficha de aeropuerto
| nombre = Aeropuerto de Wadi Samra
| IATA = QXW
| inauguración = 3 de noviembre de 1996
| elevación = 412 m
| longitud_pista = 
| pasajeros = 1 702 000 (2019)
| web = https://wadisamra.example
}}
El '''Aeropuerto de Wadi Samra''' es un aeropuerto con una sola pista.

''Este tema es un ejemplo inventado.''

&lt;references /&gt;

[[en:Wadi Samra Airport]]
[[ar:مطار وادي سمرة]]</text></revision></page>
<page><title>El faro de papel</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Ficha de película
| título = El faro de papel
| estreno = 
| duración = 112 minutos
| país = [[Francia]], [[Bélgica]], [[España]]
| idioma = [[Idioma francés|Francés]]
| presupuesto = 
}}
'''El faro de papel''' es una película de animación.

''Este tema es un ejemplo inventado.''

&lt;references /&gt;

[[en:The Paper Lighthouse]]
[[fr:Le Phare de papier]]</text></revision></page>
<page><title>Estadio Vega del Mirasol</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Ficha de estadio
| nombre = Estadio Vega del Mirasol
| país = [[España]]
| apertura = 14 de junio de 1987&lt;ref&gt;{{Cita web |url=https://example.org/mirasol/historia |título=Historia del estadio |fechaacceso=2025-03-02}}&lt;/ref&gt;
| capacidad = 31 500 (2023)&lt;ref&gt;{{Cita web |url=https://example.org/mirasol/ampliacion |título=Termina la ampliación |fechaacceso=2025-03-02}}&lt;/ref&gt;
| web = https://mirasol.example
}}
El '''Estadio Vega del Mirasol''' es un estadio de fútbol en [[España]].

''Este tema es un ejemplo inventado.''

&lt;references /&gt;

[[en:Vega del Mirasol Stadium]]</text></revision></page>
<page><title>Alemania</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Alemania'''

[[en:Germany]]
[[de:Deutschland]]
[[fr:Allemagne]]
[[ru:Германия]]
[[hi:जर्मनी]]
[[ar:ألمانيا]]
[[zh:德国]]</text></revision></page>
<page><title>España</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''España'''

[[en:Spain]]
[[de:Spanien]]
[[fr:Espagne]]
[[ru:Испания]]
[[hi:स्पेन]]
[[ar:إسبانيا]]
[[zh:西班牙]]</text></revision></page>
<page><title>Francia</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Francia'''

[[en:France]]
[[de:Frankreich]]
[[fr:France]]
[[ru:Франция]]
[[hi:फ़्रांस]]
[[ar:فرنسا]]
[[zh:法国]]</text></revision></page>
<page><title>Rusia</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Rusia'''

[[en:Russia]]
[[de:Russland]]
[[fr:Russie]]
[[ru:Россия]]
[[hi:रूस]]
[[ar:روسيا]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>India</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''India'''

[[en:India]]
[[de:Indien]]
[[fr:Inde]]
[[ru:Индия]]
[[hi:भारत]]
[[ar:الهند]]
[[zh:印度]]</text></revision></page>
<page><title>China</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''China'''

[[en:China]]
[[de:China]]
[[fr:Chine]]
[[ru:Китай]]
[[hi:चीन]]
[[ar:الصين]]
[[zh:中国]]</text></revision></page>
<page><title>Austria</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Austria'''

[[en:Austria]]
[[de:Österreich]]
[[fr:Autriche]]
[[ru:Австрия]]
[[hi:ऑस्ट्रिया]]
[[ar:النمسا]]
[[zh:奥地利]]</text></revision></page>
<page><title>Bélgica</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Bélgica'''

[[en:Belgium]]
[[de:Belgien]]
[[fr:Belgique]]
[[ru:Бельгия]]
[[hi:बेल्जियम]]
[[ar:بلجيكا]]
[[zh:比利时]]</text></revision></page>
<page><title>Irlanda</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Irlanda'''

[[en:Ireland]]
[[de:Irland]]
[[fr:Irlande]]</text></revision></page>
<page><title>Idioma francés</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Idioma francés'''

[[en:French language]]
[[fr:Français]]</text></revision></page>
<page><title>Idioma inglés</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Idioma inglés'''

[[en:English language]]
[[fr:Anglais]]
[[ru:Английский язык]]</text></revision></page>
<page><title>Template:Ficha de localidad</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{nombre|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{país|}}}|&lt;tr&gt;&lt;th&gt;País&lt;/th&gt;&lt;td&gt;{{{país|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{fundación|}}}|&lt;tr&gt;&lt;th&gt;Fundación&lt;/th&gt;&lt;td&gt;{{{fundación|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{superficie|}}}|&lt;tr&gt;&lt;th&gt;Superficie&lt;/th&gt;&lt;td&gt;{{formatnum:{{{superficie|}}}}} km²&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{altitud|}}}|&lt;tr&gt;&lt;th&gt;Altitud&lt;/th&gt;&lt;td&gt;{{formatnum:{{{altitud|}}}}} m&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{población|}}}|&lt;tr&gt;&lt;th&gt;Población&lt;/th&gt;&lt;td&gt;{{formatnum:{{{población|}}}}}{{#if:{{{población_año|}}}|&amp;#32;({{{población_año|}}})}}{{{población_notas|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{código_postal|}}}|&lt;tr&gt;&lt;th&gt;Código postal&lt;/th&gt;&lt;td&gt;{{{código_postal|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{prefijo|}}}|&lt;tr&gt;&lt;th&gt;Prefijo telefónico&lt;/th&gt;&lt;td&gt;{{{prefijo|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{web|}}}|&lt;tr&gt;&lt;th&gt;Sitio web&lt;/th&gt;&lt;td&gt;{{{web|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"nombre": {"type": "line"}, "país": {"label": "País"}, "fundación": {"label": "Fundación"}, "superficie": {"label": "Superficie", "type": "number"}, "altitud": {"label": "Altitud", "type": "number"}, "población": {"label": "Población", "type": "number"}, "población_año": {}, "población_notas": {}, "código_postal": {"label": "Código postal"}, "prefijo": {"label": "Prefijo telefónico"}, "web": {"label": "Sitio web"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Ficha de aeropuerto</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{nombre|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{IATA|}}}|&lt;tr&gt;&lt;th&gt;Código IATA&lt;/th&gt;&lt;td&gt;{{{IATA|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{inauguración|}}}|&lt;tr&gt;&lt;th&gt;Inauguración&lt;/th&gt;&lt;td&gt;{{{inauguración|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{elevación|}}}|&lt;tr&gt;&lt;th&gt;Elevación&lt;/th&gt;&lt;td&gt;{{{elevación|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{longitud_pista|}}}|&lt;tr&gt;&lt;th&gt;Longitud de la pista&lt;/th&gt;&lt;td&gt;{{{longitud_pista|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{pasajeros|}}}|&lt;tr&gt;&lt;th&gt;Pasajeros&lt;/th&gt;&lt;td&gt;{{{pasajeros|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{web|}}}|&lt;tr&gt;&lt;th&gt;Sitio web&lt;/th&gt;&lt;td&gt;{{{web|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Ficha de película</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{título|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{estreno|}}}|&lt;tr&gt;&lt;th&gt;Estreno&lt;/th&gt;&lt;td&gt;{{{estreno|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{duración|}}}|&lt;tr&gt;&lt;th&gt;Duración&lt;/th&gt;&lt;td&gt;{{{duración|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{país|}}}|&lt;tr&gt;&lt;th&gt;País&lt;/th&gt;&lt;td&gt;{{{país|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{idioma|}}}|&lt;tr&gt;&lt;th&gt;Idiomas&lt;/th&gt;&lt;td&gt;{{{idioma|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{presupuesto|}}}|&lt;tr&gt;&lt;th&gt;Presupuesto&lt;/th&gt;&lt;td&gt;{{{presupuesto|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;&lt;noinclude&gt;
&lt;templatedata&gt;
{"params": {"título": {"type": "line"}, "estreno": {"label": "Estreno"}, "duración": {"label": "Duración"}, "país": {"label": "País"}, "idioma": {"label": "Idiomas"}, "presupuesto": {"label": "Presupuesto"}}, "format": "block"}
&lt;/templatedata&gt;
&lt;/noinclude&gt;</text></revision></page>
<page><title>Template:Ficha de estadio</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{nombre|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{país|}}}|&lt;tr&gt;&lt;th&gt;País&lt;/th&gt;&lt;td&gt;{{{país|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{apertura|}}}|&lt;tr&gt;&lt;th&gt;Apertura&lt;/th&gt;&lt;td&gt;{{{apertura|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{capacidad|}}}|&lt;tr&gt;&lt;th&gt;Capacidad&lt;/th&gt;&lt;td&gt;{{{capacidad|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{web|}}}|&lt;tr&gt;&lt;th&gt;Sitio web&lt;/th&gt;&lt;td&gt;{{{web|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Cita web</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">[{{{url}}} «{{{título}}}»]{{#if:{{{editorial|}}}|. {{{editorial}}}}}{{#if:{{{fecha|}}}|. {{{fecha}}}}}{{#if:{{{fechaacceso|}}}|. Consultado el {{{fechaacceso}}}}}{{#if:{{{idioma|}}}|&amp;#32;({{{idioma}}})}}.</text></revision></page>
</mediawiki>
