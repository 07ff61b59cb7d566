"""What Wonderland's cards do, and the shape of each part of a card."""

ACTS = """
GAIN = gain/get/take/receive/score/earn/collect/obtain/acquire/claim/recruit/suffer/grab/bank | pick up
    | BE awarded/given/granted
PUT = add/put/place/shuffle/drop/toss/slip/insert/mix/throw
LOSE = lose/forfeit/sacrifice | give up
DISCARD = discard/remove/shed/trash | get rid of
TO_BAG = [back] to/into/in BAG
FROM_SUPPLY = from SUPPLY:supply
A = a/1/another

# What is gained.
GOT = (SOME STRENGTH [bonus] | a SIGN NUMBER STRENGTH bonus) [HERE | on TRACK] -> does+: gain {n} strength
GOT = SOME VP -> does+: gain {n} vp
GOT = SHARDS [FROM_SUPPLY]
GOT = SOME QUEST -> does+: gain {n} quest
GOT = (SOME leader ['s] STRENGTH | N step/space on ITS leader [STRENGTH] track)
    -> does+: gain {n} leader strength
GOT = SOME smoke [token] -> does+: gain {n} smoke
UPGRADE = [A | ITS] [faction] upgrade [effect/bonus/ability/reward] [[shown/printed/indicated] on/from ITS
    [rival] card]
GOT = UPGRADE -> does+: gain an upgrade
GOT = (A [new] wonderlandian [card] | top wonderlandian [card] [of/from [wonderlandian] deck]
    | top card of wonderlandian deck) -> does+: gain a wonderlandian
GOT = (A castle step | A step of/on/towards ITS/a castle | A step of castle construction) [IN_CARD_REGION]
    -> does+: gain a castle step
GOT = BAGGED [FROM_SUPPLY]
BAGGED = SOME [single] MADNESS -> does+: gain {n} madness
BAGGED = SOME poison [CHIP] -> does+: gain {n} poison
BAGGED = SOME forge CHIP -> does+: gain {n} forge chip
BAGGED = (SOME | N of ITS) [spare/remaining/unused/available] [faction] artifact/artefact [CHIP]
    -> does+: gain {n} artifact
BAGGED = N [EXTRA] GRADE (ALLY [ally] [CHIP] | (wild [ally] [CHIP] | CARD_ALLY
    | ally [CHIP] of ITS choice) <kind=wild ally> | (copy/version/CHIP) of CARD_ALLY <kind=wild ally>)
    -> @allies
BAGGED = N [EXTRA] (ALLY [ally] [CHIP] | [wild] ally [CHIP] <kind=wild ally>
    | CARD_ALLY <kind=wild ally>) (<grade=weak> | <grade=strong>) <cost=2> -> @allies
BAGGED = N [EXTRA] (wild GRADE ally [CHIP] | GRADE ally [CHIP] <cost=1>) <kind=wild ally> -> @allies
ACT = GAIN GOT [TO_BAG] <verb=gain> | unlock BAGGED <verb=gain> | PUT TO_BAG BAGGED
    | PUT BAGGED [FROM_SUPPLY] TO_BAG <verb=gain> | add BAGGED <verb=gain>
ACT = PUT BAGGED ([,] and BAGGED)+ TO_BAG | GAIN BAGGED and PUT it/them TO_BAG
    | BAGGED (BE added/put/placed/shuffled | go) TO_BAG | BAGGED join BAG | BAG gain BAGGED
ACT = add SHARDS to OWNER supply/pile/pool
SHARDS = SOME SHARD -> does+: gain {n} shard
ACT = (give/award/grant) OBJECT GOT <verb=give> | (give/award/grant/deal) GOT to OBJECT
    | GOT (BE awarded/given | go) to OBJECT | GOT for OBJECT
GAPPED = GOT <gapped=gain>
ACT = (add | have) GOT_STRENGTH | add GOT_STRENGTH to (OWNER (STRENGTH | total) | total | OBJECT)
    | add GOT_VP [to [OWNER] score/total]
GOT_STRENGTH = SOME STRENGTH -> does+: gain {n} strength
GOT_VP = SOME VP -> does+: gain {n} vp
ACT = (SIGN NUMBER STRENGTH [to/for OBJECT] | [BE] N stronger | add [SIGN] NUMBER to [OWNER] (STRENGTH
    | total) | RAISE [OWNER] STRENGTH BY_SOME | [OWNER] STRENGTH RISES BY_SOME
    | advance/move [OWNER] MARKER [forward/up] [by] N [space] [forward] [on TRACK]
    | (advance/move) [rival] [up/forward] N [space] [up/forward] on/along/up TRACK) [HERE]
    -> does+: gain {n} strength
ACT = (SIGN NUMBER VP [to/for OBJECT] | RAISE [OWNER] score/vp BY_SOME | [OWNER] score RISES BY_SOME
    | advance [OWNER] (vp/score marker/tracker) [by] N [space] | advance N [space] on vp/score track)
    -> does+: gain {n} vp
RAISE = increase/raise/boost/improve
RISES = increase/rise/grow | go up | BE increased/raised/boosted
LOWER = reduce/decrease/lower/cut
FALLS = decrease/drop/fall | go down | BE reduced/decreased/lowered

ACT = ([ITS] leader (GAIN SOME STRENGTH | ['s] STRENGTH RISES BY_SOME)
    | RAISE [ITS] leader ['s] STRENGTH BY_SOME [space/step] | add N to [ITS] leader ['s] STRENGTH
    | (advance/move/raise) [ITS] (leader ['s] [STRENGTH] [track] [tracker/marker/disc]) [up/forward] [by] N
    [space/step] [up/forward] [on/along [ITS] [leader] [STRENGTH] track]
    | advance/move [up] N [space/step] on/along [ITS] leader [STRENGTH] track
    | (advance [ITS] leader [STRENGTH] track | RAISE [ITS] leader STRENGTH) <n=1>)
    -> does+: gain {n} leader strength
ACT = ((start/begin [A_BATTLE] | enter A_BATTLE) with (GOT_STRENGTH [more] | MINUS)
    | [ITS] starting STRENGTH RISES STARTING | RAISE [ITS] starting STRENGTH STARTING
    | [GAIN] STARTING_STRENGTH) <starts>
MINUS = (minus NUMBER STRENGTH | N less STRENGTH) -> does+: lose {n} strength
STARTING_STRENGTH = SOME starting STRENGTH -> does+: gain {n} strength
ACT = [EACH/all] [of] [ITS] WORTHY::per BE worth ([a] EXTRA NUMBER | SIGN NUMBER | N EXTRA
    | NUMBER <plainly>) VP [each] <scored> -> does+: gain {n} vp
WORTHY = [STATE] NOUN
STARTING = BY_SOME -> does+: gain {n} strength

# What is lost.
SOME_OF = SOME | N of OWNER | minus NUMBER
LOST = SOME_OF STRENGTH [HERE] -> does+: lose {n} strength
LOST = SOME_OF VP -> does+: lose {n} vp
LOST = SOME_OF unit [HERE] [of OWNER choice] -> does+: lose {n} unit
LOST = DISCARDED
DISCARDED = SOME_OF SHARD [from (ITS supply | OBJECT)] -> does+: discard {n} shard
DISCARDED = SOME_OF [single] MADNESS [from/in BAG] [from game | permanently | and return it to SUPPLY:supply]
    -> does+: discard {n} madness
ACT = LOSE LOST <verb=lose> | DISCARD DISCARDED <verb=lose> | return DISCARDED to SUPPLY:supply
GAPPED = LOST <gapped=lose>
ACT = ((remove/destroy/eliminate/kill/discard/defeat) (N of OWNER unit | N OWNER unit | N unit [of OBJECT]
    | N enemy/opposing unit <who=you>) [of OWNER choice] [HERE]
    | N of OWNER unit BE removed/lost/destroyed [HERE]) -> does+: lose {n} unit
ACT = ([get/take/suffer/have] minus NUMBER STRENGTH [to/for OBJECT] | LOWER [OWNER] STRENGTH BY_SOME
    | [OWNER] STRENGTH FALLS BY_SOME | subtract/deduct/remove N [STRENGTH] from (OWNER (STRENGTH | total)
    | OBJECT) | move OWNER MARKER (back/down [by] N [space] | N [space] back)) [HERE]
    -> does+: lose {n} strength
ACT = ([get/take/score] minus NUMBER VP | LOWER OWNER score/vp BY_SOME
    | subtract/deduct N VP from (OWNER score | OBJECT)) -> does+: lose {n} vp
ACT = (make/force/cause) OBJECT [to] (LOSE LOST | GAIN GOT | DISCARD DISCARDED | PUT BAGGED TO_BAG)
    | cost OBJECT LOST
ACT = steal N (VP <what=vp> | STRENGTH <what=strength>) [from PLAYER] -> @steal
ACT = roll [a] [shard/smoke] die [once] [[,] and (take/gain) ([that many | resulting/rolled
    | number of] SHARD [shown/rolled] | result | SHARD equal to result/roll)] -> does+: roll the die

# The strength of chips. `about` is the kind whose draw the line waits for, if it names no other moment.
PLAYED = [that] (SUBJECT draw~/play~/pull~/reveal~ | drawn/played/pulled/revealed [by OBJECT]) [from BAG]
FIRST = [OWNER] first KINDS [CHIP] ([PLAYED] [FIRST_OF] | FIRST_OF PLAYED) <first>
ALL_OF = [EACH/all/any/a | all/EACH of] [OWNER] [drawn/played] KINDS [PLAYED]
GROUP = FIRST | ALL_OF | [EACH/all] [OWNER] active KINDS <cost=1>
TARGET = GROUP:about | (THIS_CHIP | that KIND:that) <chip>
MORE_STRENGTH = [SIGN] N [EXTRA] [STRENGTH] [EXTRA] | a SIGN NUMBER [STRENGTH] bonus
    | SIGN NUMBER to [ITS] STRENGTH | [a] EXTRA NUMBER [STRENGTH] | [EXTRA] STRENGTH <n=1> <unsized>
PLUS = [a] SIGN NUMBER [STRENGTH] [bonus] | SIGN NUMBER to ITS STRENGTH | N EXTRA [STRENGTH]
    | [a] EXTRA NUMBER [STRENGTH] | N STRENGTH more/extra | EXTRA STRENGTH <n=1> <unsized>
STRONGER = (gain/get/receive) MORE_STRENGTH | (have | BE worth | count [as/for] | BE
    | add/give/provide/grant/contribute) PLUS | (BE | count [as]) N [STRENGTH] stronger/higher
    | give/grant (rival | it | him | her) MORE_STRENGTH | (BE boosted/increased/strengthened
    | have ITS STRENGTH increased/raised) BY_SOME
WEAKER = lose MORE_STRENGTH | [have/get | BE [worth]] minus NUMBER [STRENGTH]
    | (have | BE worth) N less/fewer [STRENGTH] | BE N [STRENGTH] weaker
VALUE_OF = [printed] (STRENGTH/value) of TARGET | TARGET ['s] [printed] STRENGTH/value
ACT = FOLLOWING:about [each] STRONGER -> does+: gain {n} strength
FOLLOWING = ALL_OF [directly/right] after a AFTER_KIND:after
AFTER_KIND = KIND
ACT = (TARGET [each] STRONGER [each] | (it | ^) ([BE] worth PLUS | count as/for PLUS) <chip> <pronoun>
    | VALUE_OF RISES BY_SOME | (RAISE | strengthen) (VALUE_OF | TARGET) BY_SOME
    | (add/give) [SIGN] N [STRENGTH] to (TARGET | VALUE_OF) | give TARGET MORE_STRENGTH
    | SIGN NUMBER [STRENGTH] to/for/on TARGET) -> does+: gain {n} strength
ACT = GROUP:about [each] ((give/grant/earn/score/award/net) [rival/it/him/her] GOT_VP | BE worth GOT_VP )
ACT = (treat/count TARGET as (have | [BE] worth) PLUS) -> does+: gain {n} strength
ACT = TARGET [each] gain/add STRENGTH of PREVIOUS -> does+: gain 1 strength per previous chip strength
ACT = (TARGET [each] WEAKER | it BE worth N less <chip> <pronoun> | VALUE_OF FALLS BY_SOME
    | LOWER VALUE_OF BY_SOME) -> does+: lose {n} strength
MULTIPLY = (double <n=2> | triple/treble <n=3> | quadruple <n=4>) <doubles>
MULTIPLIED = BE (MULTIPLIED_WORD | multiplied by NUMBER) | MULTIPLY
WORTH_TIMES = (count [as/for] | BE worth | have | BE) TIMES [as much
    | [ITS] [printed/normal/usual] STRENGTH/value] | MULTIPLY (ITS | in) STRENGTH/value
    | have ITS STRENGTH MULTIPLIED_WORD | BE TIMES as strong | give/provide/add TIMES [ITS] STRENGTH
    | count TIMES
MULTIPLIED_WORD = (doubled <n=2> | tripled/trebled <n=3> | quadrupled <n=4>) <doubles>
ACT = (MULTIPLY (VALUE_OF | TARGET | it <chip> <pronoun>) | multiply (VALUE_OF | TARGET
    | it <chip> <pronoun>) by NUMBER | (VALUE_OF | TARGET) MULTIPLIED
    | (TARGET | it <chip> <pronoun>) WORTH_TIMES <doubles> <cost=1>) -> does+: multiply this chip by {n}
ITS_OWN = its/their [printed] strength/value [value]
ACT = (MULTIPLY ITS_OWN | multiply ITS_OWN by NUMBER | ITS_OWN MULTIPLIED) <either>
    -> does+: multiply this chip by {n}
WHOLE = (ITS | [ITS] total/current/whole/overall/entire) STRENGTH [HERE] | STRENGTH of rival
ACT = (MULTIPLY WHOLE | multiply WHOLE by NUMBER | WHOLE MULTIPLIED) <either> <cost=1>
    -> does+: multiply its strength by {n}
ACT = (MULTIPLY TOTAL | multiply TOTAL by NUMBER | TOTAL MULTIPLIED) -> does+: multiply its strength by {n}
TOTAL = (rival 's | ITS) (total/current/whole/overall/entire/BATTLE) STRENGTH [HERE]
    | rival 's STRENGTH [HERE]
NEXT_VALUE = STRENGTH/value of NEXT_CHIP | NEXT_CHIP ['s] [STRENGTH/value]
ACT = (MULTIPLY NEXT_VALUE | multiply NEXT_VALUE by NUMBER | NEXT_VALUE MULTIPLIED
    | NEXT_CHIP WORTH_TIMES <doubles>) -> does+: multiply its next chip by {n}
ACT = (NEXT_CHIP STRONGER | (add/give) [SIGN] N [STRENGTH] to NEXT_VALUE | give NEXT_CHIP MORE_STRENGTH
    | RAISE NEXT_VALUE BY_SOME | SIGN NUMBER [STRENGTH] to/for/on NEXT_CHIP)
    -> does+: add {n} strength to its next chip
EACH_ACTIVE = (EACH/all [of] | ) [ITS] (active KIND | KIND (on ITS active track | in play | [that BE] active))
ACT = (EACH_ACTIVE [each] STRONGER | (add/give) [SIGN] N [STRENGTH] to EACH_ACTIVE
    | give EACH_ACTIVE MORE_STRENGTH | SIGN NUMBER [STRENGTH] to EACH_ACTIVE) <at_once> -> @each_active
ACT = (advance/move/jump/skip/slide/leap) [[ITS] MARKER | ITS STRENGTH
    | rival] [up/forward/ahead] [on/along TRACK] to nearest/next/closest FORGE_SPACE [ahead [of it]]
    [[,] [only] if (it/that BE ahead | it/that move it forward)] -> does+: advance to the nearest forge symbol

# Units and castles.
DEPLOY = place/deploy/put/add/send/summon/muster/recruit/gain/get/drop/field | bring/call [in]
IN_CARD_REGION = in/into/to/at/on CARD_REGION
TO_HERE = here | there | (in/into/to/at) region where THE_BATTLE BE [being] fought
    | (in/into/to/at) (THE_BATTLE ['s] [region] | this/that/current/contested region | region (of THE_BATTLE
    | BE contested/fought [over]))
SUPPORTERS = (SOME | N of ITS) SUPPORTER [FROM_SUPPLY]
PLACED = SUPPORTERS [IN_CARD_REGION] -> does+: place {n} supporter
PLACED = SUPPORTERS TO_HERE [FROM_SUPPLY] -> does+: place {n} supporter here
PLACED = (SOME | N of ITS) unit [FROM_SUPPLY] [IN_CARD_REGION] -> does+: place {n} unit
ACT = DEPLOY PLACED | plus PLACED
GAPPED = PLACED <gapped=gain> <cost=1>
ACT = (SUPPORTERS join/enter THE_BATTLE | reinforce [[this] BATTLE/region] with SUPPORTERS
    | SUPPORTERS BE placed/added/deployed TO_HERE) -> does+: place {n} supporter here
ACT = ((build/place/construct/advance/raise/upgrade | build or upgrade/advance | place or upgrade) (A
    | ITS) castle [step | [by] 1 step/stage] | build 1 step/stage of a/ITS castle) [IN_CARD_REGION]
    [[by] 1 step] -> does+: gain a castle step
ACT = move/relocate/redeploy (A | 1 of ITS) unit [to (another | a different/new | any [other]) region
    | from 1/a/any region to another | between region] -> does+: move a unit

# Chips that move.
RETURN = return/put/place/shuffle/move/send/toss/drop/recycle
ONE_OF = A | any | [any] 1 of ITS | a single
ACTIVE = ONE_OF (active KIND | KIND (from/on [ITS] active track | in play))
ACT = (exhaust (ACTIVE | ONE_OF KIND) | move/put ACTIVE to/on ITS exhausted track) -> @chips_exhausted
ACT = (RETURN ACTIVE TO_BAG | return ACTIVE) <from=active> -> @chips_returned
EXHAUSTED = (ONE_OF | NUMBER [of ITS]) (exhausted KIND | KIND from/on [ITS] exhausted track/pile/area)
ACT = (RETURN EXHAUSTED TO_BAG | return/recover/refresh/retrieve EXHAUSTED | EXHAUSTED (return/go
    | BE returned) TO_BAG) <from=exhausted> -> @chips_returned
A_MADNESS = (A | last/latest/topmost | most recent | 1 of ITS) MADNESS [from/on/off [ITS] [madness] track]
ACT = RETURN NUMBER MADNESS [from/on/off [ITS] [madness] track] TO_BAG -> @madness_returned
ACT = (RETURN A_MADNESS TO_BAG | return A_MADNESS | (take/remove A_MADNESS and RETURN it TO_BAG)
    | RETURN MADNESS_DRAWN (TO_BAG | back) | MADNESS_DRAWN (return/go | BE returned) TO_BAG) [with no effect
    | without effect | without losing a unit] -> does+: return a madness chip
ACT = (refresh [ITS] bag | (^ | RIVAL | and/then) refresh | trigger/perform a refresh
    | RETURN [all] [of] [ITS] (madness [chip] and exhausted | exhausted [chip] and madness) [chip] TO_BAG
    | BAG BE refreshed) -> does+: refresh its bag
ACT = forge (SOME [forge] CHIP [FROM_SUPPLY] [for free | at no cost] | (once [more] <n=1> | again <n=1>
    | twice <n=2> | N [EXTRA] time | a EXTRA NUMBER time)) -> does+: forge {n} chip
ACT = ((^ | RIVAL) forge | (GAIN | make/perform) a free forge [action]) <cost=1> -> does+: forge 1 chip
ACT = forge (1 of ITS [active] | ITS | A active | A) KIND <cost=1> -> @chips_forged
ACT = (forge (THIS_CHIP | it <pronoun> | that KIND:that) | THIS_CHIP BE forged) <chip>
    -> does+: forge this chip

# Quests and other rewards.
ACT = ((draw | GAIN) SOME QUEST and PUT it/them to/into/in/on [ITS] scoring/score pile
    | draw/complete/add SOME QUEST | PUT (SOME QUEST | top QUEST [of [quest] deck] <n=1>) to/into/in/on [ITS]
    [personal] scoring/score pile) -> does+: gain {n} quest
KEEP_ONE = [,] [and/then | and then] keep~/choose~/score~ [only] 1 [of them] [[,] [and] discard~ other/rest]
ACT = (draw | look at) NUMBER QUEST KEEP_ONE -> does+: draw {n} quest and keep one
ACT = (complete/score/achieve/perform/accomplish) A [EXTRA] feat [from hand] -> does+: complete a feat
ACT = ((resolve/trigger/use/activate/apply/unlock/perform) UPGRADE | upgrade) -> does+: gain an upgrade
ACT = repair/refresh/restore/mend [ITS] shield -> does+: repair its shield

# Drawing.
ACT = (draw/pull/play/reveal | draw and play/resolve) (SOME [more] chip [from BAG] | (again | once more
    | another) <n=1> | N more | twice [more] <n=2> | NUMBER [more] time) -> does+: draw {n} chip
ACT = (make/take/get/gain) (N EXTRA | NUMBER) draw -> does+: draw {n} chip
TAIL = [,] (without (checking [ITS] halt [condition] | a halt check) | ignoring [ITS] halt condition)
    <unchecked>
BEST = (strongest/best/highest/stronger/better/higher) [STRENGTH] [chip | 1] [of them] | 1 [of them]
    | (that chip | 1) with (highest/most) STRENGTH
REST = [,/.] [and/then] ((return~/put~/shuffle~) (rest/other/remainder | other/remaining/weaker chip/1/2)
    [back] [TO_BAG] | (rest | other [chip/1/2]) (go/return | BE returned) [back] [TO_BAG])
CHOOSING = (draw/reveal/pull/take | look/peek at) [top/next] NUMBER [chip] [from BAG] [instead [of 1]
    <in_place>] [,/.] [and/then | and then] [RIVAL] (keep~/play~/choose~/use~/resolve~/pick~/take~) [only]
    BEST [to play/keep] [REST]
ACT = CHOOSING <choosing> -> does+: draw {n} chip and keep one
ACT = ((for/on/as) ITS next draw [,] [RIVAL] CHOOSING | CHOOSING (for/on/as) ITS next draw
    | (choose/pick) NEXT_CHIP (from [among] | out of) NUMBER [chip] [drawn]
    | next time RIVAL draw [,] [RIVAL] CHOOSING | NEXT_CHIP BE strongest/best of NUMBER [chip]) <next>
    -> does+: choose its next chip from {n}
ACT = (make/draw/perform/resolve | GAIN) A [free] opening (draw/chip/step) -> does+: make an opening draw
THE_MADNESS = (that/this MADNESS | it | that CHIP | ITS effect) <madness> | MADNESS <madness> <cost=1>
IGNORE = ignore/cancel/negate/prevent/disregard/nullify | shrug off | BE immune to
MADNESS_DRAWN = FIRST:about | ALL_OF:about <cost=2> | THE_MADNESS
NO_LOSS = lose no unit | do not lose ([a/any] unit | it | 1) | keep (ITS unit | it)
    | (IGNORE | avoid) [that/ITS] (unit loss | loss [of a unit]) | suffer/take no [unit] loss
    | no unit BE lost
ACT = (IGNORE [effect of] MADNESS_DRAWN ['s effect] | MADNESS_DRAWN (BE ignored/cancelled/canceled
    | have no effect | cost [RIVAL] no unit | do not (cost [RIVAL] [a/any] unit
    | cause/make/force RIVAL [to] lose [a/any] unit | remove a unit | cause [a] [unit] loss)
    | cause no [unit] loss | BE harmless | cost nothing) | NO_LOSS (<madness> | (to/from/for
    | caused by) MADNESS_DRAWN) | do not <forestalls>) <cancels> -> does+: cancel the madness
UNTIL_ACTIVE = until (another chip (BE/become active/played/placed | BE placed/added on/to ITS active track)
    | [RIVAL] (place/play/put/add | have placed/played) (another | 1 more) chip [on/onto/to ITS active track]
    | RIVAL have another active chip)
EVEN_ALONE = [,] even if RIVAL BE (alone | only player [remaining/left]) [HERE]
CANNOT_HALT = (can/may/must not | BE not allowed to | BE unable to) halt/stop
ACT = (CANNOT_HALT (UNTIL_ACTIVE | <cost=1>) | [must] keep drawing UNTIL_ACTIVE
    | (draw again | (draw/play) another chip) before (it can/may halt | halting)) [EVEN_ALONE]
    -> does+: cannot halt
THIS_BATTLE = (for [rest/remainder of] | during | in | ) THE_BATTLE | until end of THE_BATTLE
    | until THE_BATTLE end
ACT = (ignore [all] [of] [ITS | CARD 's] halt (condition/line/rule) [THIS_BATTLE]
    | [ITS] halt condition/line (BE ignored | do not apply) [THIS_BATTLE] | (CANNOT_HALT | never halt
    | do/will not halt) THIS_BATTLE) -> does+: ignore its halt lines
ACT = halt/stop [drawing] -> does+: halt now
RESTRATEGIZE = restrategize/restrategise | re strategize/strategise
    | discard this card/tactic and (draw/reveal) (a new | another) [1 | tactic [card]]
    | (draw/reveal/flip/take) (a new/another | next | another) tactic [card] | change/switch/swap tactic
    | replace/discard this card/tactic
ACT = RESTRATEGIZE -> does+: restrategize

DOER = EVERYONE:doer | ABILITY:doer
EVERYONE = everyone <who=everyone>
ABILITY = ([ITS] forged power [ability] | this card/tactic/ability) <who=it>
TAIL = for (rival | it)
GOT = NUMBER <cost=1> -> @by_rounds
CONSEQUENCE = ((give/grant/earn/award/net/bring/score/gain/yield) [OBJECT] | BE worth) GOT <verb=give>
    | cost [OBJECT] LOST <verb=lose>
"""

PARTS = """
HALTS = [RIVAL] [will/must/shall] halt/stop [drawing] [condition]
TURNS = [RIVAL] [will/must/shall] RESTRATEGIZE [condition]
NEVER = never | none | [(CARD | RIVAL) have | there BE] no [halt/restrategize] condition | nothing | n slash a
HALT_LINE = ([HALTS [,]] [WHEN | WHILE] CASE | [WHEN] CASE [,] [then] HALTS | HALTS CLAUSE) & QUALIFIED*
HALT_LINE = [RIVAL] (keep/continue drawing | draw [chip] | do/will not halt | never halt) until CASE
HALT_LINE = [RIVAL] (do/will not halt | never halt) unless CASE
QUALIFIED = [,] [but] (CLAUSE <cost=2> | SETTING_ALONE) [,]
HALT_NEVER = [HALTS [,]] NEVER | (RIVAL | CARD | ) (never | do/will not | will never) (halt/stop) [drawing]
    [voluntarily]
HALT_LINES = HALT_LINE::lines ((. [or] [,] | [,] or <cost=3>) HALT_LINE::lines)* | HALT_NEVER
TURN_LINE = [TURNS [,]] WHILE CASE -> @lasting
TURN_LINE = [TURNS [,]] [WHEN] CASE | [WHEN] CASE [,] [then] TURNS
TURN_NEVER = [TURNS [,]] NEVER | (RIVAL | CARD | ) (never | do/will not | will never) RESTRATEGIZE
TURN_LINES = TURN_LINE::lines (. [or] [,] TURN_LINE::lines)* | TURN_NEVER
ABILITIES = RULES | none | nothing | no [battle] ability/effect/bonus
ONE_CASE = [WHEN] CASE | FIRST_TIME_CASE
FIRST_TIME_CASE = FIRST_TIME::atoms -> @setting
"""
