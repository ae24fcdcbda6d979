"""Set phrases of a follow-up, on RE2. All other wording is learnt from sorts.yaml."""

from __future__ import annotations


def either(*patterns: str) -> str:
    return "|".join(f"(?:{pattern})" for pattern in patterns)


_NOT = r"(?:n['’]?t|\bnot|\bnever|\bneither|\bnone of \w+(?: \w+)?|\bnothing)"
_TROUBLE = r"(?:error|problem|issue|thing|message|result|failure|output|crash|log)s?"
_THE_MODEL = r"(?:(?:the|my|this|that) (?:attached )?(?:onnx )?(?:model|graph|onnx|file|network))"

FAILED = either(
    rf"{_NOT} (?:\w+ ){{0,3}}(?:work|help|fix|solv|resolv)(?:e|s|ed|ing|ful)?\b",
    rf"{_NOT} (?:(?:make|made) (?:a|any) difference|(?:do|did) (?:it|the trick|anything))",
    rf"\b(?:nothing|it|that|{_TROUBLE}) (?:\w+{_NOT} |\w+ not |has )?changed?(?: anything)?\W*$",
    r"\bstill (?:\w+ ){0,2}(?:fail|crash|break|broken|error|wrong|same|happen|there|stuck|get|see"
    r"|giv|say|show|throw|complain|refus|reject|bad|no\b|not\b|can['’]?t|cannot|won['’]?t|does ?n)",
    rf"\b(?:same|identical) (?:\w+ )?{_TROUBLE}\b|\b(?:the|exactly) same\W*$|\bsame as before",
    r"\bno (?:luck|change|difference|effect|good|joy|dice|improvement|success|use)\b|to no avail",
    rf"\b{_TROUBLE} (?:persist|remain|is (?:back|unchanged))",
    r"\b(?:fails?|failed|crashe[ds]|error) again",
    r"\b(?:keeps?|kept) (?:fail|crash|getting|happening)|\bchange[ds] nothing|\bmade \w+ worse",
    r"\balready (?:tried|did|done|checked)|\b(?:tried|did|done) (?:\w+ ){1,3}already"
    r"|^tried (?:that|it|all)\W*$",
    r"(?:that|it)(?:['’]s| is| was)(?: not|n['’]t) (?:it|the (?:cause|problem|issue|reason|case))",
    r"^nope\b|^(?:that |it )?failed\W*$|^wrong\W*$|👎",
    r"还是(?:不行|不对|不好|不能|没|报|失败|一样|老样子|原来|同样|这个|那个|有问题|出错|崩|转不"
    r"|会|这样|那样|不可以|.{0,4}失败)|(?:问题|错误|报错)还在",
    r"(?:仍然?|依然|依旧|照样|还在?)(?:是|会)?(?:报|失败|不行|不对|不能|无法|存在|出错|出现|一样"
    r"|如此|没)",
    r"不行|不管用|不好使|[没不]起作用|[没无]有?(?:任何|什么|啥)?(?:效|变化|改善|区别|作用|帮助)"
    r"|[没未]有?能?(?:解决|成功)",
    r"没(?:有|啥|什么)?用(?:[^\p{Han}\w]|[啊呀的诶哦]|$)|解决不了|问题依旧|老样子|又失败"
    r"|不是(?:这个|这|那个)(?:原因|问题)",
    r"(?:一样|同样|相同)的?(?:错|报错|问题|结果)|(?:报错|错误|结果)都?(?:一样|相同|没变)|试过了",
)

SOLVED = either(
    r"\b(?:that|this|it|which)(?: (?:one|totally|really|finally|now))? "
    r"(?:work(?:s|ed)|fixed (?:it|the \w+)|solved (?:it|the \w+)|did (?:it|the trick)|helped"
    r"|was it)\b",
    r"\b(?:works|working|converts|converted|runs|compiles|fixed|fine|good|gone)(?: \w+)? now\b",
    r"^(?:(?:it|that)(?:['’]s| is) |problem |issue )?(?:solved|resolved|fixed|work(?:s|ed))\b",
    r"\b(?:no more errors?|error (?:is gone|went away|disappeared)|all good|like a charm)\b",
    r"\b(?:converted|converts|compiled) (?:successfully|fine|ok)\b",
    r"解决了|已经?解决|搞定|成功了|转换成功|可以了|(?:^|[^\p{Han}]|现在|已经|就|后)(?:好|行)了"
    r"|跑通了|不报错了|没再报错|没问题了|正常了|通过了|ok ?了",
    r"(?:^|[^不没])管用|(?:^|[，,]|很|确实)有用(?:[^\p{Han}\w]|$)",
)

# "It works in ONNX Runtime" and "I hope that it works" report no success.
NOT_YET = either(
    r"\b(?:works?|worked|runs|converts|converted|fine) (?:\w+ )?(?:in|on|under|when|with"
    r"|for other|before|yesterday)\b",
    r"\b(?:if|whether|hope|hopefully|does|will|would|should)\b.{0,12}\b(?:work|fix|solv|help)",
    r"(?:[上里中下]|之前|以前|原来)是?(?:可以|正常|没问题|成功|跑通|转换成功)|如果|希望|是否"
    r"|能不能|[没未]有?能?(?:转换)?(?:解决|成功|搞定)",
)

THANKS = either(
    r"\b(?:thanks?(?: you)?|thx|ty|cheers|appreciated?|bye)\b|谢谢|感谢|多谢|谢了|辛苦了|👍|🙏",
    r"^(?:ok(?:ay)?|got it|great|perfect|awesome|cool|nice|understood|will do|sure|好的?|收到"
    r"|明白了?|了解|知道了|嗯+)(?:[^\p{Han}\w]|$)",
    r"\b(?:I['’]?ll|I will|let me) (?:try|check|test|give)|我(?:去|先|再)?试(?:试|一?下)",
)

GREETING = (
    r"\A(?:hi|hello|hey|help|what can you do|你好|您好|在吗|在不在|帮助)(?: there)?[^\p{Han}\w]*\z"
)

CONTRAST = r"\b(?:but|however|although|except)\b|但是?|不过|可是|然而"

NEW_TROUBLE = either(
    rf"\b(?:new|different|another|next|second|separate|unrelated) (?:{_TROUBLE}|question)\b",
    r"\bnow (?:I(?:['’]m| am)? (?:get|see|have|hit)"
    r"|it (?:says|fails|crashes|gives|shows|complains))",
    r"(?:新的?|另一个|另外一个|别的|其他|不同的?|不一样的)(?:错|报错|问题)|(?:报错|错误)变了"
    r"|现在又?(?:报|提示|变成)|换个问题",
)
NEW_ERROR = r"\berror|\bmessage|错"

CANNOT_TELL = either(
    r"\b(?:(?:do ?n['’]?t|do not) (?:know|have|remember)|not sure|no idea|unknown|dunno)\b",
    r"\b(?:can['’]?t|cannot|not (?:allowed|able) to) (?:share|send|upload|attach|give|tell)",
    r"\bconfidential|\bproprietary|\bNDA\b|^no\W*$",
    r"不知道|不清楚|不确定|保密|涉密|(?:不能|不方便|没法|无法|不允许)(?:提供|上传|发|外传|分享"
    r"|给)|^没有[。！]?$",
)

REPAIR = either(
    r"(?:^|[.,!;] |\b(?:please|pls|you|just|then|now|and|ok|yes) )(?:try to )?"
    rf"(?:fix|repair|patch|rewrite)"
    rf"(?: (?:it|this|that|{_THE_MODEL}|\S+\.onnx)\b| for\b| please|\W*$)",
    r"\b(?:give|send|make|get|want|need)\b.{0,12}\b(?:fixed|repaired) (?:model|copy|onnx|one)",
    r"(?:帮我|帮忙|请你?|麻烦|给我|直接|自动|你来|你能|能否|能不能)(?:[^，。怎如]{0,20})(?:修复"
    r"|修一?下|修好|改好)",
    r"^(?:修复|修一?下)(?:一?下)?(?:这个|我的)?(?:模型|它)?[吧！。]?$|^(?:修复|修一?下).{0,4}模型"
    r"|(?:给我|要|生成)修复后的模型",
    r"^(?:把|针对|为).{0,30}修复(?:一?下|模型|吧|$)",
)
_LEAD = r"(?:^|[.,!;:] |\b(?:please|pls|you|just|then|now|and|ok|yes|me|let['’]s) )"
CONVERT = either(
    rf"{_LEAD}(?:try to )?(?:re-?)?(?:convert|quanti[sz]e)"
    r"(?: (?:it|this|that|the|my|for|to|into|in|with|again|please"
    r"|\S+\.onnx|\S+ (?:to|for))\b|\W*$)",
    rf"{_LEAD}(?:compile|build) (?:it|this|{_THE_MODEL}|\S+\.onnx) (?:for|to|in)\b",
    r"\b(?:give|send|make|build) me\b.{0,20}(?:\.(?:rknn|om|dlc|engine|tflite|mnn)\b"
    r"|\b(?:rknn|converted|int8) (?:model|file))",
    r"(?:帮我|帮忙|请你?|麻烦|给我|直接|你来|你能)[^，。怎如问教]{0,40}"
    r"(?:转换|转成|转为|转到|转一?下|量化|转 ?[a-z])",
    r"(?:^|[，,。])(?:现在|那就?|再|重新|开始)?(?:[把将为用按]|针对)[^。]{0,50}?(?:转换|转成|转为|转到|量化)",
    r"^(?:现在|那就?|再|重新|开始)?(?:转换?[成为到]|量化[成为到]|转一?下|(?:转换|量化)(?:一?下|吧|模型|它|[。！]?$))",
)
# A report of the asker's own conversion, or a question about one, is no request.
NOT_A_REQUEST = either(
    r"\b(?:how|why|what|which|when|whether|should|cannot|fail\w*|errors?|crash\w*|wrong|slow)\b",
    r"\b(?:I|we) (?:can|could|did|tr|convert|export|quanti|ran|run)|\bcan (?:I|we)\b|can['’]t",
    r"怎么|怎样|如何|为什么|为啥|什么|哪|是否|失败|报错|出错|不了|不对|不准|下降|很慢|变慢|[之以]后"
    r"|时[，,候]|[^最然]后(?:[^处]|$)|看看|看一?下",
)
CAN_YOU = r"\b(?:can|could|would|will) you\b|你能|你可以|帮我|帮忙"
AGAIN = (
    r"^(?:(?:ok|and|then)\W+)?(?:now|and|again|same|try|redo|use|with|without|in|for|split|cut)\b"
    r"|^-*keep[ -].*shapes\W*$|^保[留持]原.*(?:shape|形状)\W*$"
    r"|\b(?:again|instead|too|as well)\W*$|再|重新|改[用成为]|换[用成为]|试试"
    r"|也[来要]|^(?:用|拆|去掉)"
)
WHAT_ABOUT = (
    r"\A(?:and )?(?:what|how) about \S+(?: \S+)?\z|\Aand (?:\S+ ){0,2}\S+\?\z|\A.{1,24}呢[?？]?\z"
)
GO_ON = (
    r"\A(?:(?:yes|ok(?:ay)?|sure|done|installed|go|go on|go ahead|start|do it|please|continue"
    r"|好的?|可以|行|是的?|对|开始|继续|装好了|已安装|转)吧?[\s,.!，。！]*)+\z"
)
ONLY_THESE = (
    r"\b(?:only|just) (?:use )?these|\bthese(?: \w+)? (?:instead|only)|\breplace the samples"
    r"|(?:只用|改用|换成|换用)这|替换(?:之前的)?样本"
)
SAMPLES = (
    r"\bsamples?\b|calibrat|\b(?:test|input) (?:image|picture|photo)|样本|样例|校准|测试图|量化图"
)

# These two run on `re`.
AIMS = (
    r"\b(?:it|this|that|mine)(?:['’]s| is) (?:\w+ )?(?:for|on)\b"
    r"|\b(?:target|chip|board) (?:is|to)\b"
    r"|\bI (?:meant?|use|am (?:using|on))\b|\bI['’]m (?:using|on)\b|\bswitch to\b"
    r"|\b(?:check|inspect) (?:it |this )?(?:again )?for\b"
    r"|(?:目标|平台|芯片)[是为]|(?<!不)是(?:给|用于|针对|要)|其实是|用的是|(?:改|换)[成为到]"
)
NO_TARGET = (
    r"^(?:(?:set |use )?(?:the )?target(?: to| is|:)? )?auto(?:matic)?\W*$"
    r"|^(?:no|clear the) target\W*$"
    r"|^(?:目标(?:平台)?)?(?:改[成为]|[:：])?自动(?:识别)?\W*$"
)
AGREES = (
    r"\A(?:yes(?:,? please)?|(?:yes,? |ok,? |please )?(?:do it|go ahead)|修吧|好的?，?修吧|要"
    r"|需要)[.!。！]?\z"
)

ASKS = either(
    r"[?？]|^(?:(?:and|but|so|ok|then) )?(?:what|which|how|where|why|who|is|are|does|would|should"
    r"|do (?:I|you|we)|can (?:I|you|it|we)|will (?:it|th\w+)|show|list|tell|describe)\b",
    r"[吗呢么][^\p{Han}\w]*$|(?:^|[^没有])(?:什么|啥)|哪|多少|几个|怎么|怎样|咋|如何|是否|列出",
    r"会不会|能不能|要不要|是不是|有没有|行不行|可不可以",
)
RESTRICTS = either(
    r"\b(?:without|only|no|not|instead|directly|current|avoids?)\b|n['’]t",
    r"不[用想能需改重升]|没[有法]|只[有能]|无[法需]|直接|现有|代替",
)
LACKS = r"\b(?:only|idle|missing|never|cannot)\b|\b(?:ca|wo|is|are|does)n['’]t\b|只有|没有|不了|缺"
BEFORE = r"\bbefore (?:\w+ing|the)\b|之前就"
AFTER = r"\bas the last\b|\bafter (?:\w+ing|the)\b|最后一步|最后再"
LEANS = r"\b(?:does|is|will|would) (?:it|that|this)\b|那样|这样"
PERSISTS = r"\bstill\b|\bsame\b|\bbut\b|还|仍|依然|依旧|照样|一样|但"
SUPPOSES = r"\b(?:if|unless|in case)\b|如果|要是|万一|假如"
ALL_OF_THEM = r"\b(?:all|none|both|everything|neither)\b|都|全"

UPGRADED = (
    r"\b(?:up|down)graded\b|\bupdated\b|\bafter (?:upgrading|updating|the (?:upgrade|update))"
    r"|(?:升级?|更新|降级)[^，。,]{0,30}[了后]|已经?(?:升级|更新)"
)
NOT_UPGRADED = either(
    r"(?:n['’]t|not|never|be) (?:\w+ )?(?:up|down)(?:grad|dat)",
    r"[没不未无][^，。,]{0,3}(?:升|更新)|不了",
)

IN_CHINESE = r"\b(?:in|use|speak) chinese\b|[用说]中文|中文(?:回答|回复)"
IN_ENGLISH = r"\b(?:in|use|speak) english\b|\benglish,? please|[用说]英[文语]|英文(?:回答|回复)"
