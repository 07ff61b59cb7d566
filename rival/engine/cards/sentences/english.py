"""The English of card lines that no game owns: amounts, comparisons, conditions and the shape of a rule.

A game's grammar adds rules for SUBJECT, OWNER, OBJECT, NOUN, STATE, DETAIL, EVENT, SETTING, ACT, GAPPED and
CONSEQUENCE,
and may add to any of these. `logic` says what the features mean.
"""

AMOUNTS = """
NUMBER = #
SIGN = plus | positive
N = NUMBER | (a | [a] single | another | 1 single) <n=1> | a pair/couple of <n=2>
ORDINAL = first <n=1> | second <n=2> | third <n=3> | fourth <n=4> | fifth <n=5> | sixth <n=6> | seventh <n=7>
    | eighth <n=8> | ninth <n=9> | tenth <n=10>
EXTRA = more/extra/additional/further/bonus/new/free/fresh
# An amount that is gained. Without a number, "equal to" must give it.
SOME = [a total of] [SIGN <signed>] N [EXTRA] | another NUMBER | a bonus of [SIGN] NUMBER
    | [a] EXTRA [SIGN] NUMBER | ([a] [EXTRA] [(amount/number of)] | [SIGN] x | as much/many) <n=1> <unsized>
EACH = each/every
TIMES = double~/twice <n=2> | triple~/treble~/thrice <n=3> | quadruple~ <n=4> | NUMBER time/x | x NUMBER

ABOVE = (more/greater/higher/larger/bigger/stronger/better) than | over | above | in excess of
BELOW = (less/fewer/lower/smaller/weaker) than | under | below
EQUAL = equal~ [to] | same as
BEFORE = (at least | [a | at] minimum/min [of] | no BELOW | ABOVE or EQUAL | EQUAL or ABOVE | at or above
    | reach~/meet~/match~/equal~ or exceed~/pass~/beat~/surpass~ <cost=1>) <sign=ge>
BEFORE = (at most | [a | at] maximum/max [of] | no ABOVE | up to | BELOW or EQUAL | EQUAL or BELOW
    | at or below) <sign=le>
BEFORE = (ABOVE | exceed~ | surpass~ | beyond | past | pass~ | top) <sign=gt> | BELOW <sign=lt>
BEFORE = (exactly | precisely | EQUAL [exactly]) <sign=eq> | (other than | anything but) <sign=ne>
AFTER = or/and more/greater/higher/above/over/better/up/later/beyond/further/farther <sign=ge>
AFTER = (plus | at least | minimum | onward | on) <sign=ge> | (at most | maximum) <sign=le>
    | exactly <sign=eq>
AFTER = or/and less/fewer/lower/below/under/earlier <sign=le>
SIGNED = NUMBER | none <n=0> <sign=eq> | minus NUMBER <negative>
BOUND = [BEFORE] SIGNED | BEFORE [a] single <n=1> | [a] single <n=1> <low>
BOUND = between NUMBER:least and NUMBER | NUMBER:least to NUMBER
"""

CONDITIONS = """
NOT = (not | no longer | never | fail~ to) <not>
BE = be | 's
AUX = be/have/do/'s
LINK = AUX | there BE | hold~/contain~/show~/own~/control~/possess~/total~/keep~/sit~/stand~ | with
LINK = (reach~/hit~/achieve~/accumulate~/amass~/collect~/attain~/gather~ | build~ up [to]
    | get~/rise~/climb~ to) <high>
LINK = (down to | drop~/fall~/reduce~ [down] [to] | dwindle~/shrink [to] | only | just | left [over] | remain~
    | [left] with only) <low>
LINK = still | [in] total | altogether | must | at | of | a total of | combined | lie | any <cost=1>
ANY = (a | any) <n=1> <some> | no <n=0> <sign=eq>
COUNT = ANY [of] [OWNER] STATE* NOUN & [NOT] & LINK* & DETAIL*
COUNT = BOUND & [a <cost=1>] NOUN & [AFTER] & [NOT] & [OWNER] & [number/count/amount] & LINK* & DETAIL*
TEST = SUBJECT [AUX both/either] COUNT | COUNT <cost=1> | (AUX [NOT] | hold/control) COUNT <elided>
TEST = without [a/any] NOUN DETAIL* <n=0> <sign=eq>
TEST = [SUBJECT] [AUX] [NOT] [run~] out of NOUN DETAIL* <n=0> <sign=eq>

WHOSE = SUBJECT [AUX] [hold~/own~/control~]
MEASURE = [OWNER] [total/current] [number/count/amount of] [OWNER] STATE* NOUN [count/total] QUALIFIER*
QUALIFIER = [that/which] (WHOSE | [BE]) [still] DETAIL | remaining/left
    | [that/which] SUBJECT (have/hold/own/control/possess) | of OBJECT
OTHER = MEASURE | SUBJECT have STATE* NOUN DETAIL* | OBJECT ['s | do | have] | yours <who=you>
    | theirs/hers/his/its <who=it> | that of OBJECT
COMPARES = [BE | do | have] [NOT] BEFORE | [BE] [NOT] [at least] as high/great/large as <sign=ge>
TEST = MEASURE COMPARES OTHER:other
TEST = [SUBJECT] [AUX] [NOT] [have/hold/control] [a] MORE STATE* NOUN DETAIL* than OTHER:other DETAIL*
TEST = [SUBJECT] [AUX] [NOT] [have/hold/control] AS_MANY STATE* NOUN DETAIL* as OTHER:other DETAIL*
TEST = [SUBJECT] have STATE* NOUN DETAIL* BEFORE OTHER:other
MORE = more/higher/greater <sign=gt> | less/fewer/lower <sign=lt> | no more <sign=le>
    | no less/fewer <sign=ge>
AS_MANY = [at least] as many/much <sign=ge> | (same [number/amount of] | exactly as many/much) <sign=eq>

# A case is tests and events joined by "and" and "or". Where words could be either, they are an event.
ATOM = TEST <cost=1> | [SUBJECT] EVENT | SETTING
ATOMS = ATOM::atoms ([,] SETTING::atoms)*
JOINED = ([, <pause>] (and/but/while [still] <joint=and> | with/despite <joint=and> <cost=1>
    | or [else] <joint=or> | (in which | where) <joint=and> | and slash or <joint=or>
    | slash <joint=or>) [WHEN] | , <joint=list> <cost=1>) ATOMS
CASE = [either/both] ATOMS::items JOINED::items* -> @case
CASE = neither ATOMS::items (nor ATOMS::items)+ -> @neither
WHEN = when/whenever/if/after/once/upon/on/as/should/following/anytime | as soon as | EACH/any time [that]
    | only if/when/after | provided/providing [that] | next time | moment [that] | in case
    | right/just after/when | on EACH
WHILE = [only] (while | [for] as/so long as)
"""

RULES = """
PER = (for EACH [single] | per) [EVERY] [of] MEASURES | (time/x | multiplied by) MEASURES
PER = ([,] where x (BE [equal to] | equal) | as [there BE] | as SUBJECT:has have) MEASURES <equal> -> @as_many
PER = ([in a amount] equal to | matching | as many as | equivalent to) [(half [of] <every=2>
    | TIMES:times)] MEASURES <equal>
PER = PER_CORE , (rounded/rounding/round down) [,]
PER_CORE = (for EACH | per) [EVERY] [of] MEASURES | equal to half [of] MEASURES <every=2> <equal>
EVERY = [full/complete] [set/group of] NUMBER [full] -> every: {n}
EVERY = pair [of] <every=2>
MEASURES = [point of] MEASURE::per ([,] and/plus [for] [EACH] MEASURE::per)*
MEASURES = [OWNER] [total] [number of] [OWNER] STATE:first and/or/plus MEASURE:second -> @both_states

MUST = must/will/shall/then/first/each | have to | get to | be forced to | may <may> | can <may>
    | may choose to <may>
DEED = [DOER] [MUST] [instead <instead>] ACT [[,] PER] TAIL*
TAIL = [,] (instead <instead> | if able/possible/available | if [there BE] any | if it/you/they can
    | to a minimum of 0)
DOER = SUBJECT:doer
NEXT = [,] (and [then] | then | plus | but | along with | in addition to | followed by) | , <cost=1>
SHORT = GAPPED [[,] PER] TAIL*
STEP = DEED | SHORT
# Without its verb, "a Forge chip" must not be taken from the end of "when it draws a Forge chip".
OPENING = DEED | ^ SHORT
DEEDS = OPENING::deeds (NEXT STEP::deeds)*
# In "gain 1 VP and 1 Shard for each…", the last words may belong to both.
DEEDS = DEED::deeds (NEXT GAPPED::deeds)+ PER

CLAUSE = WHEN CASE
CLAUSE = WHILE CASE -> @lasting
CLAUSE = (unless | except when/if/while | but not if/when/while) CASE -> @unless
CLAUSE = SETTING_ALONE [(in which | where) CASE]
SETTING_ALONE = SETTING::atoms -> @setting
ADJUNCT = [,] ([but/and] (CLAUSE | LIMIT) | PER <cost=1> | otherwise <otherwise> | instead <instead>) [,]
RULE = [then] DEEDS & ADJUNCT*
RULE = CASE , ADJUNCT* [then] DEEDS ADJUNCT* <cost=2> | LIMIT
# "Winning a battle earns it 2 VP."
RULE = ADJUNCT* [EACH/any/a] CASE BROUGHT::deeds (NEXT STEP::deeds)* ADJUNCT* <cost=3>
BROUGHT = CONSEQUENCE [[,] PER] | (let/make/cause/allow/force) DOER [to] ACT [[,] PER]
RULES = [HEADING [,]] RULE::rules ((. [HEADING [,]] | [,] and/but/then <cost=4> | , <cost=6>) RULE::rules)*
# "Raise it by 2", "by the number of its Shards", and "by an amount" that is "equal to" something.
BY_SOME = by [SIGN] N | by [a amount] <n=1> <unsized> | by MEASURES <n=1> <unsized> <equal>
"""
