<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="zh">
<siteinfo><sitename>EditAssist sample</sitename><dbname>zhwiki</dbname></siteinfo>
<page><title>青岚河市</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{城市信息框
| 名称 = 青岚河市
| 国家 = [[中国]]
| 建立时间 = 1958年
| 面积 = 1,240
| 海拔 = 86&lt;ref&gt;[https://example.org/qinglanhe/gaikuang 青岚河概况]&lt;/ref&gt;
| 人口 = 612,400&lt;ref&gt;[https://example.org/qinglanhe/2023 2023年统计公报]&lt;/ref&gt;
| 人口年份 = 2023年
| 邮政编码 = 429999
| 网站 = https://qinglanhe.example
}}
'''青岚河市'''是[[中国]]中部的一座城市。

''本条目为虚构示例。''

&lt;references /&gt;

[[en:Qinglanhe]]</text></revision></page>
<page><title>红隼海峡航运</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{公司信息框
| 名称 = 红隼海峡航运
| 成立 = 1974年4月18日
| 产业 = [[航运]]
| 员工人数 = 1,950（2018年）
| 网站 = 
}}
'''红隼海峡航运'''是一家航运公司。

''本条目为虚构示例。''

&lt;references /&gt;

[[en:Kestrel Sound Lines]]
[[de:Kestrel Sound Lines]]
[[fr:Kestrel Sound Lines]]</text></revision></page>
<page><title>云鹭湾大桥</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{桥梁信息框
| 名称 = 云鹭湾大桥
| 全长 = 2,860米&lt;ref&gt;[https://example.org/yunluwan/gongcheng 工程概况]&lt;/ref&gt;
| 最大跨度 = 720米&lt;ref&gt;[https://example.org/yunluwan/zhukua 主跨合龙]&lt;/ref&gt;
| 高度 = 198米
| 通车日期 = 2016年12月28日&lt;ref&gt;[https://example.org/yunluwan/tongche 大桥通车]&lt;/ref&gt;
}}
'''云鹭湾大桥'''是一座斜拉桥。

''本条目为虚构示例。''

&lt;references /&gt;

[[en:Yunlu Bay Bridge]]
[[ar:جسر خليج يونلو]]</text></revision></page>
<page><title>德国</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''德国'''

[[en:Germany]]
[[de:Deutschland]]
[[fr:Allemagne]]
[[es:Alemania]]
[[ru:Германия]]
[[hi:जर्मनी]]
[[ar:ألمانيا]]</text></revision></page>
<page><title>西班牙</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''西班牙'''

[[en:Spain]]
[[de:Spanien]]
[[fr:Espagne]]
[[es:España]]
[[ru:Испания]]
[[hi:स्पेन]]
[[ar:إسبانيا]]</text></revision></page>
<page><title>法国</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''法国'''

[[en:France]]
[[de:Frankreich]]
[[fr:France]]
[[es:Francia]]
[[ru:Франция]]
[[hi:फ़्रांस]]
[[ar:فرنسا]]</text></revision></page>
<page><title>俄罗斯</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''俄罗斯'''

[[en:Russia]]
[[de:Russland]]
[[fr:Russie]]
[[es:Rusia]]
[[ru:Россия]]
[[hi:रूस]]
[[ar:روسيا]]</text></revision></page>
<page><title>印度</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''印度'''

[[en:India]]
[[de:Indien]]
[[fr:Inde]]
[[es:India]]
[[ru:Индия]]
[[hi:भारत]]
[[ar:الهند]]</text></revision></page>
<page><title>中国</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''中国'''

[[en:China]]
[[de:China]]
[[fr:Chine]]
[[es:China]]
[[ru:Китай]]
[[hi:चीन]]
[[ar:الصين]]</text></revision></page>
<page><title>奥地利</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''奥地利'''

[[en:Austria]]
[[de:Österreich]]
[[fr:Autriche]]
[[es:Austria]]
[[ru:Австрия]]
[[hi:ऑस्ट्रिया]]
[[ar:النمسا]]</text></revision></page>
<page><title>比利时</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''比利时'''

[[en:Belgium]]
[[de:Belgien]]
[[fr:Belgique]]
[[es:Bélgica]]
[[ru:Бельгия]]
[[hi:बेल्जियम]]
[[ar:بلجيكا]]</text></revision></page>
<page><title>航运</title><ns>0</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">'''航运'''

[[en:Shipping]]
[[de:Schifffahrt]]
[[fr:Transport maritime]]</text></revision></page>
<page><title>Template:城市信息框</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">{{#invoke:Infobox|infobox
| title = {{{名称|{{PAGENAME}}}}}
| label1 = 国家
| data1 = {{{国家|}}}
| label2 = 建立时间
| data2 = {{{建立时间|}}}
| label3 = 面积
| data3 = {{#if:{{{面积|}}}|{{{面积|}}} 平方公里}}
| label4 = 海拔
| data4 = {{#if:{{{海拔|}}}|{{{海拔|}}} 米}}
| label5 = 人口
| data5 = {{#if:{{{人口|}}}|{{{人口|}}}{{#if:{{{人口年份|}}}|&amp;#32;({{{人口年份|}}})}}}}
| label6 = 邮政编码
| data6 = {{{邮政编码|}}}
| label7 = 网站
| data7 = {{{网站|}}}
}}</text></revision></page>
<page><title>Template:公司信息框</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{名称|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{成立|}}}|&lt;tr&gt;&lt;th&gt;成立&lt;/th&gt;&lt;td&gt;{{{成立|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{产业|}}}|&lt;tr&gt;&lt;th&gt;产业&lt;/th&gt;&lt;td&gt;{{{产业|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{员工人数|}}}|&lt;tr&gt;&lt;th&gt;员工人数&lt;/th&gt;&lt;td&gt;{{{员工人数|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{网站|}}}|&lt;tr&gt;&lt;th&gt;网站&lt;/th&gt;&lt;td&gt;{{{网站|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
<page><title>Template:桥梁信息框</title><ns>10</ns><revision><timestamp>2025-03-02T12:00:00Z</timestamp>
<text xml:space="preserve">&lt;table class="infobox wikitable" style="float:right"&gt;&lt;caption&gt;{{{名称|{{PAGENAME}}}}}&lt;/caption&gt;&lt;!--
--&gt;{{#if:{{{全长|}}}|&lt;tr&gt;&lt;th&gt;全长&lt;/th&gt;&lt;td&gt;{{{全长|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{最大跨度|}}}|&lt;tr&gt;&lt;th&gt;最大跨度&lt;/th&gt;&lt;td&gt;{{{最大跨度|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{高度|}}}|&lt;tr&gt;&lt;th&gt;高度&lt;/th&gt;&lt;td&gt;{{{高度|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;!--
--&gt;{{#if:{{{通车日期|}}}|&lt;tr&gt;&lt;th&gt;通车日期&lt;/th&gt;&lt;td&gt;{{{通车日期|}}}&lt;/td&gt;&lt;/tr&gt;}}&lt;/table&gt;</text></revision></page>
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
