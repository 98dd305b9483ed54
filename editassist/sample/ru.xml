<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="ru">
<siteinfo><sitename>EditAssist sample</sitename><dbname>ruwiki</dbname></siteinfo>
<page><title>Северолужск</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Населённый пункт
| название = Северолужск
| страна = [[Россия]]
| дата основания = 1779&lt;ref&gt;[https://example.org/severoluzhsk/istoriya История города]&lt;/ref&gt;
| площадь = 44,7
| высота = 126
| население = 58 340&lt;ref&gt;[https://example.org/perepis/2021 Итоги переписи 2021 года]&lt;/ref&gt;
| год переписи = 2021
| почтовый индекс = 169999
| телефонный код = 82199
| сайт = https://severoluzhsk.example
}}
'''Северолужск''' — город на севере [[Россия|России]].

''Это вымышленный пример.''

&lt;references /&gt;

[[en:Severoluzhsk]]
[[de:Seweroluschsk]]</text></revision></page>
<page><title>Условный Автор</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{Писатель
| имя = Условный Автор
| дата рождения = 4 марта 1902
| дата смерти = 
| язык = [[Английский язык|английский]]
| жанр = [[Роман]], [[Поэзия]]
| сайт = 
}}
'''Условный Автор''' — условное имя писателя.

''Это вымышленный пример.''

&lt;references /&gt;

[[en:Example Author]]</text></revision></page>
<page><title>Германия</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Германия'''

[[en:Germany]]
[[de:Deutschland]]
[[fr:Allemagne]]
[[es:Alemania]]
[[hi:जर्मनी]]
[[ar:ألمانيا]]
[[zh:德国]]</text></revision></page>
<page><title>Испания</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Испания'''

[[en:Spain]]
[[de:Spanien]]
[[fr:Espagne]]
[[es:España]]
[[hi:स्पेन]]
[[ar:إسبانيا]]
[[zh:西班牙]]</text></revision></page>
<page><title>Франция</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Франция'''

[[en:France]]
[[de:Frankreich]]
[[fr:France]]
[[es:Francia]]
[[hi:फ़्रांस]]
[[ar:فرنسا]]
[[zh:法国]]</text></revision></page>
<page><title>Россия</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Россия'''

[[en:Russia]]
[[de:Russland]]
[[fr:Russie]]
[[es:Rusia]]
[[hi:रूस]]
[[ar:روسيا]]
[[zh:俄罗斯]]</text></revision></page>
<page><title>Индия</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Индия'''

[[en:India]]
[[de:Indien]]
[[fr:Inde]]
[[es:India]]
[[hi:भारत]]
[[ar:الهند]]
[[zh:印度]]</text></revision></page>
<page><title>Китай</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Китай'''

[[en:China]]
[[de:China]]
[[fr:Chine]]
[[es:China]]
[[hi:चीन]]
[[ar:الصين]]
[[zh:中国]]</text></revision></page>
<page><title>Австрия</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Австрия'''

[[en:Austria]]
[[de:Österreich]]
[[fr:Autriche]]
[[es:Austria]]
[[hi:ऑस्ट्रिया]]
[[ar:النمسا]]
[[zh:奥地利]]</text></revision></page>
<page><title>Бельгия</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Бельгия'''

[[en:Belgium]]
[[de:Belgien]]
[[fr:Belgique]]
[[es:Bélgica]]
[[hi:बेल्जियम]]
[[ar:بلجيكا]]
[[zh:比利时]]</text></revision></page>
<page><title>Английский язык</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Английский язык'''

[[en:English language]]
[[fr:Anglais]]
[[es:Idioma inglés]]</text></revision></page>
<page><title>Роман</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Роман'''

[[en:Novel]]</text></revision></page>
<page><title>Поэзия</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Поэзия'''

[[en:Poetry]]</text></revision></page>
<page><title>Эссе</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''Эссе'''

[[en:Essay]]</text></revision></page>
<page><title>Template:Населённый пункт</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{название|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{страна|}}}|&lt;tr&gt;&lt;th&gt;Страна&lt;/th&gt;&lt;td&gt;{{{страна|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{дата основания|}}}|&lt;tr&gt;&lt;th&gt;Дата основания&lt;/th&gt;&lt;td&gt;{{{дата основания|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{площадь|}}}|&lt;tr&gt;&lt;th&gt;Площадь&lt;/th&gt;&lt;td&gt;{{{площадь|}}} км²&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{высота|}}}|&lt;tr&gt;&lt;th&gt;Высота&lt;/th&gt;&lt;td&gt;{{{высота|}}} м&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{население|}}}|&lt;tr&gt;&lt;th&gt;Население&lt;/th&gt;&lt;td&gt;{{{население|}}}{{#if:{{{год переписи|}}}|&amp;#32;({{{год переписи|}}})}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{почтовый индекс|}}}|&lt;tr&gt;&lt;th&gt;Почтовый индекс&lt;/th&gt;&lt;td&gt;{{{почтовый индекс|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{телефонный код|}}}|&lt;tr&gt;&lt;th&gt;Телефонный код&lt;/th&gt;&lt;td&gt;{{{телефонный код|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{сайт|}}}|&lt;tr&gt;&lt;th&gt;Сайт&lt;/th&gt;&lt;td&gt;{{{сайт|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:Писатель</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{имя|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{дата рождения|}}}|&lt;tr&gt;&lt;th&gt;Дата рождения&lt;/th&gt;&lt;td&gt;{{{дата рождения|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{дата смерти|}}}|&lt;tr&gt;&lt;th&gt;Дата смерти&lt;/th&gt;&lt;td&gt;{{{дата смерти|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{язык|}}}|&lt;tr&gt;&lt;th&gt;Язык произведений&lt;/th&gt;&lt;td&gt;{{{язык|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{жанр|}}}|&lt;tr&gt;&lt;th&gt;Жанры&lt;/th&gt;&lt;td&gt;{{{жанр|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{сайт|}}}|&lt;tr&gt;&lt;th&gt;Сайт&lt;/th&gt;&lt;td&gt;{{{сайт|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
</mediawiki>
