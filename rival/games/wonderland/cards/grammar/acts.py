"""What Wonderland's cards do, and the shape of each part of a card."""

ACTS = """
GAIN = gain/get/take/receive/score/earn/collect/obtain/acquire/claim/recruit/suffer | BE awarded/given
PUT = add/put/place/shuffle/drop
LOSE = lose/forfeit/sacrifice
DISCARD = discard/remove/shed/trash | get rid of
TO_BAG = [back] to/into/in BAG
FROM_SUPPLY = from SUPPLY:supply
A = a/1/another

# What is gained.
GOT = SOME STRENGTH [HERE | on TRACK] -> does+: gain {n} strength
GOT = SOME VP -> does+: gain {n} vp
GOT = SOME SHARD [FROM_SUPPLY] -> does+: gain {n} shard
GOT = SOME QUEST -> does+: gain {n} quest
GOT = SOME leader ['s] STRENGTH -> does+: gain {n} leader strength
GOT = SOME smoke [token] -> does+: gain {n} smoke
GOT = (A | ITS) [faction] upgrade [effect] -> does+: gain an upgrade
GOT = (A [new] wonderlandian [card] | top wonderlandian [card] [of/from [wonderlandian] deck]
    | top card of wonderlandian deck) -> does+: gain a wonderlandian
GOT = (A castle step | A step of/on ITS/a castle) [IN_CARD_REGION] -> does+: gain a castle step
GOT = BAGGED [FROM_SUPPLY]
BAGGED = SOME [single] MADNESS -> does+: gain {n} madness
BAGGED = SOME poison [CHIP] -> does+: gain {n} poison
BAGGED = SOME forge CHIP -> does+: gain {n} forge chip
BAGGED = (SOME | N of ITS) [spare/remaining] artifact/artefact [CHIP] -> does+: gain {n} artifact
BAGGED = N [EXTRA] GRADE (ALLY [ally] [CHIP] | (wild [ally] [CHIP] | CARD_ALLY
    | ally [CHIP] of ITS choice) <kind=wild ally> | (copy/version/CHIP) of CARD_ALLY <kind=wild ally>)
    -> @allies
BAGGED = N [EXTRA] (wild GRADE ally [CHIP] | GRADE ally [CHIP] <cost=1>) <kind=wild ally> -> @allies
ACT = GAIN GOT [TO_BAG] <verb=gain> | PUT BAGGED [FROM_SUPPLY] TO_BAG <verb=gain> | add BAGGED <verb=gain>
ACT = PUT BAGGED ([,] and BAGGED)+ TO_BAG | GAIN BAGGED and PUT it/them TO_BAG | BAGGED BE added TO_BAG
ACT = (give/award/grant) OBJECT GOT <verb=give> | (give/award/grant) GOT to OBJECT
GAPPED = GOT <gapped=gain>
ACT = (add | have) GOT_STRENGTH | add GOT_STRENGTH to [OWNER] (STRENGTH | total)
    | add GOT_VP [to [OWNER] score/total]
GOT_STRENGTH = SOME STRENGTH -> does+: gain {n} strength
GOT_VP = SOME VP -> does+: gain {n} vp
ACT = (plus NUMBER STRENGTH | add [plus] NUMBER to [OWNER] (STRENGTH | total) | RAISE [OWNER] STRENGTH BY_SOME
    | [OWNER] STRENGTH RISES BY_SOME | advance/move [OWNER] MARKER [forward/up] [by] N [space] [forward]
    [on TRACK] | advance N [space] on TRACK) [HERE] -> does+: gain {n} strength
ACT = (plus NUMBER VP | RAISE [OWNER] score BY_SOME) -> does+: gain {n} vp
RAISE = increase/raise/boost/improve
RISES = increase/rise/grow | go up | BE increased/raised/boosted
LOWER = reduce/decrease/lower/cut
FALLS = decrease/drop/fall | go down | BE reduced/decreased/lowered
BY_SOME = by N | by <n=1> <unsized> <by>
ACT = ([ITS] leader (GAIN SOME STRENGTH | ['s] STRENGTH RISES BY_SOME)
    | RAISE [ITS] leader ['s] STRENGTH BY_SOME | advance/move [ITS] (leader [STRENGTH] [track/tracker/marker])
    [up] [by] N [space/step] | advance/move [up] N [space/step] on/along [ITS] leader [STRENGTH] track
    | (advance [ITS] leader [STRENGTH] track | RAISE [ITS] leader STRENGTH) <n=1>)
    -> does+: gain {n} leader strength
ACT = (start/begin [A_BATTLE] with/at GOT_STRENGTH | [ITS] starting STRENGTH RISES STARTING) <starts>
STARTING = BY_SOME -> does+: gain {n} strength

# What is lost.
SOME_OF = SOME | N of OWNER | minus NUMBER
LOST = SOME_OF STRENGTH [HERE] -> does+: lose {n} strength
LOST = SOME_OF VP -> does+: lose {n} vp
LOST = SOME_OF unit [HERE] [of OWNER choice] -> does+: lose {n} unit
LOST = DISCARDED
DISCARDED = SOME_OF SHARD -> does+: discard {n} shard
DISCARDED = SOME_OF [single] MADNESS [from BAG] [from game] -> does+: discard {n} madness
ACT = LOSE LOST <verb=lose> | DISCARD DISCARDED <verb=lose> | return DISCARDED to SUPPLY:supply
GAPPED = LOST <gapped=lose>
ACT = ((remove/destroy/eliminate/kill/discard) (N of OWNER unit | N OWNER unit | N unit [of OBJECT]
    | N enemy/opposing unit <who=you>) [HERE]) -> does+: lose {n} unit
ACT = ([get/take/suffer/have] minus NUMBER STRENGTH [to/for OBJECT] | LOWER [OWNER] STRENGTH BY_SOME
    | [OWNER] STRENGTH FALLS BY_SOME | subtract/deduct/remove N [STRENGTH] from (OWNER (STRENGTH | total)
    | OBJECT) | move OWNER MARKER (back/down [by] N [space] | N [space] back)) [HERE]
    -> does+: lose {n} strength
ACT = ([get/take/score] minus NUMBER VP | LOWER OWNER score/vp BY_SOME
    | subtract/deduct N VP from (OWNER score | OBJECT)) -> does+: lose {n} vp
ACT = (make/force/cause) OBJECT [to] (LOSE LOST | GAIN GOT | DISCARD DISCARDED) | cost OBJECT LOST
ACT = steal N VP from PLAYER -> @steal
ACT = roll [a] [shard/smoke] die [once] [[,] and (take/gain) ([that many
    | resulting/rolled] SHARD [shown/rolled] | result)] -> does+: roll the die

# The strength of chips. `about` is the kind whose draw the line waits for, if it names no other moment.
PLAYED = [that] (SUBJECT draw~/play~/pull~/reveal~ | drawn/played/pulled/revealed [by OBJECT]) [from BAG]
FIRST = [OWNER] first KINDS [CHIP] ([PLAYED] FIRST_OF | FIRST_OF PLAYED)
ALL_OF = [EACH/all/any | all/EACH of] [OWNER] [drawn/played] KINDS [PLAYED]
GROUP = FIRST | ALL_OF | [EACH/all] [OWNER] active KINDS <cost=1>
TARGET = GROUP:about | (THIS_CHIP | that KIND:that) <chip>
MORE_STRENGTH = [plus] N [EXTRA] [STRENGTH] [EXTRA] | [a] EXTRA NUMBER [STRENGTH]
    | [EXTRA] STRENGTH <n=1> <unsized>
PLUS = plus NUMBER [STRENGTH] | N EXTRA [STRENGTH] | [a] EXTRA NUMBER [STRENGTH] | N STRENGTH more/extra
    | EXTRA STRENGTH <n=1> <unsized>
STRONGER = (gain/get/receive) MORE_STRENGTH | (have | BE worth | count as/for | BE
    | add/give/provide/grant) PLUS | BE N [STRENGTH] stronger
WEAKER = lose MORE_STRENGTH | [have/get | BE [worth]] minus NUMBER [STRENGTH]
    | (have | BE worth) N less/fewer [STRENGTH] | BE N [STRENGTH] weaker
VALUE_OF = (STRENGTH/value) [value] of TARGET | TARGET ['s] STRENGTH/value
ACT = (TARGET [each] STRONGER [each] | it (BE worth PLUS | count as/for PLUS) <chip> | VALUE_OF RISES BY_SOME
    | RAISE VALUE_OF BY_SOME | (add/give) [plus] N [STRENGTH] to (TARGET | VALUE_OF)
    | give TARGET MORE_STRENGTH | plus NUMBER [STRENGTH] to/for/on TARGET) -> does+: gain {n} strength
ACT = (TARGET [each] WEAKER | VALUE_OF FALLS BY_SOME | LOWER VALUE_OF BY_SOME) -> does+: lose {n} strength
MULTIPLY = double <n=2> | triple/treble <n=3> | quadruple <n=4>
MULTIPLIED = BE (doubled <n=2> | tripled/trebled <n=3> | quadrupled <n=4> | multiplied by NUMBER) | MULTIPLY
WORTH_TIMES = (count [as/for] | BE worth | have | BE) TIMES [as much
    | [ITS] [printed/normal/usual] STRENGTH/value] | MULTIPLY (ITS | in) STRENGTH/value
    | have ITS STRENGTH MULTIPLIED_WORD | BE TIMES as strong
MULTIPLIED_WORD = doubled <n=2> | tripled <n=3>
ACT = (MULTIPLY (VALUE_OF | TARGET | it <chip>) | multiply (VALUE_OF | TARGET | it <chip>) by NUMBER
    | (VALUE_OF | TARGET) MULTIPLIED | (TARGET | it <chip>) WORTH_TIMES <cost=1>)
    -> does+: multiply this chip by {n}
ACT = (MULTIPLY its/their STRENGTH | multiply its/their STRENGTH by NUMBER | its/their STRENGTH MULTIPLIED)
    <either> -> does+: multiply this chip by {n}
WHOLE = (ITS | [ITS] total/current/whole/overall/entire) STRENGTH [HERE] | STRENGTH of rival
ACT = (MULTIPLY WHOLE | multiply WHOLE by NUMBER | WHOLE MULTIPLIED) <cost=1>
    -> does+: multiply its strength by {n}
ACT = (MULTIPLY TOTAL | multiply TOTAL by NUMBER | TOTAL MULTIPLIED) -> does+: multiply its strength by {n}
TOTAL = (rival 's | ITS) (total/current/whole/overall/entire/BATTLE) STRENGTH [HERE]
    | rival 's STRENGTH [HERE]
NEXT_VALUE = STRENGTH/value of NEXT_CHIP | NEXT_CHIP ['s] [STRENGTH/value]
ACT = (MULTIPLY NEXT_VALUE | multiply NEXT_VALUE by NUMBER | NEXT_VALUE MULTIPLIED | NEXT_CHIP WORTH_TIMES)
    -> does+: multiply its next chip by {n}
ACT = (NEXT_CHIP STRONGER | (add/give) [plus] N [STRENGTH] to NEXT_VALUE | give NEXT_CHIP MORE_STRENGTH
    | RAISE NEXT_VALUE BY_SOME | plus NUMBER [STRENGTH] to/for/on NEXT_CHIP)
    -> does+: add {n} strength to its next chip
EACH_ACTIVE = (EACH/all [of] | ) [ITS] (active KIND | KIND (on ITS active track | in play | [that BE] active))
ACT = (EACH_ACTIVE [each] STRONGER | (add/give) [plus] N [STRENGTH] to EACH_ACTIVE
    | give EACH_ACTIVE MORE_STRENGTH | plus NUMBER [STRENGTH] to EACH_ACTIVE) <at_once> -> @each_active
ACT = (advance/move/jump/skip) [[ITS] MARKER | ITS STRENGTH] [up/forward/ahead] to nearest/next/closest
    FORGE_SPACE -> does+: advance to the nearest forge symbol

# Units and castles.
DEPLOY = place/deploy/put/add/send/summon/muster/recruit/bring/gain
IN_CARD_REGION = in/into/to/at/on CARD_REGION
TO_HERE = here | there | (in/into/to) ([this/that/current] BATTLE ['s] [region]
    | this/that/current/contested region | region (of [this] BATTLE | BE contested/fought [over]))
SUPPORTERS = (SOME | N of ITS) SUPPORTER [FROM_SUPPLY]
PLACED = SUPPORTERS [IN_CARD_REGION] -> does+: place {n} supporter
PLACED = SUPPORTERS TO_HERE -> does+: place {n} supporter here
PLACED = (SOME | N of ITS) unit [FROM_SUPPLY] [IN_CARD_REGION] -> does+: place {n} unit
ACT = DEPLOY PLACED
ACT = (SUPPORTERS join [this] BATTLE | reinforce [this] BATTLE/region with SUPPORTERS)
    -> does+: place {n} supporter here
ACT = ((build/place/construct/advance) (A | ITS) castle [step | [by] 1 step] | build 1 step of a/ITS castle)
    [IN_CARD_REGION] -> does+: gain a castle step
ACT = move/relocate (A | 1 of ITS) unit [to (another | a different/new) region | from 1 region to another]
    -> does+: move a unit

# Chips that move.
RETURN = return/put/place/shuffle/move/send
ONE_OF = A | any | 1 of ITS
ACTIVE = ONE_OF (active KIND | KIND (from/on [ITS] active track | in play))
ACT = exhaust (ACTIVE | ONE_OF KIND) -> @chips_exhausted
ACT = (RETURN ACTIVE TO_BAG | return ACTIVE) <from=active> -> @chips_returned
EXHAUSTED = (ONE_OF | NUMBER [of ITS]) (exhausted KIND | KIND from/on [ITS] exhausted track/pile/area)
ACT = (RETURN EXHAUSTED TO_BAG | return EXHAUSTED) <from=exhausted> -> @chips_returned
A_MADNESS = (A | last | most recent) MADNESS [from [ITS] [madness] track]
ACT = (RETURN A_MADNESS TO_BAG | return A_MADNESS | RETURN THE_MADNESS TO_BAG) -> does+: return a madness chip
ACT = (refresh [ITS bag | bag] | RETURN [all] [ITS] (madness and exhausted
    | exhausted and madness) chip TO_BAG | BAG BE refreshed) -> does+: refresh its bag
ACT = forge (SOME [forge] CHIP [FROM_SUPPLY] | (once <n=1> | twice <n=2> | NUMBER time) | <n=1> <cost=1>)
    -> does+: forge {n} chip
ACT = forge (1 of ITS [active] | ITS | A active | A) KIND <cost=1> -> @chips_forged
ACT = (forge (THIS_CHIP | it | that KIND:that) | THIS_CHIP BE forged) <chip> -> does+: forge this chip

# Quests and other rewards.
ACT = (draw/complete SOME QUEST | PUT SOME QUEST to/into/in ITS scoring/score pile) -> does+: gain {n} quest
KEEP_ONE = [,] [and/then | and then] keep/choose/score 1 [of them]
ACT = (draw | look at) NUMBER QUEST KEEP_ONE -> does+: draw {n} quest and keep one
ACT = (complete/score/achieve/perform) A feat -> does+: complete a feat
ACT = ((resolve/trigger/use/activate/apply) [ITS] upgrade [effect/ability] | upgrade)
    -> does+: gain an upgrade
ACT = repair/refresh/restore [ITS] shield -> does+: repair its shield

# Drawing.
ACT = (draw/pull/play/reveal | draw and play/resolve) (SOME chip [from BAG] | (again | once more) <n=1>
    | twice [more] <n=2> | NUMBER [more] time) -> does+: draw {n} chip
ACT = (make/take/get/gain) (N EXTRA | NUMBER) draw -> does+: draw {n} chip
BEST = (strongest/best/highest/stronger/better/higher) [STRENGTH] [chip | 1] [of them] | 1 [of them]
    | (that chip | 1) with (highest/most) STRENGTH
REST = [,] [and/then] (return~/put~/shuffle~) (rest | other [chip | 1]) [back] [TO_BAG]
CHOOSING = (draw/reveal/pull | look at) NUMBER chip [from BAG] [instead [of 1]] [,] [and/then
    | and then] (keep~/play~/choose~/use~/resolve~/pick~) [only] BEST [REST]
ACT = CHOOSING <choosing> -> does+: draw {n} chip and keep one
ACT = ((for/on/as) ITS next draw [,] [RIVAL] CHOOSING | (choose/pick) NEXT_CHIP (from [among]
    | out of) NUMBER [chip] | NEXT_CHIP BE strongest/best of NUMBER [chip])
    -> does+: choose its next chip from {n}
ACT = (make/take/get/draw/perform/resolve | GAIN) a opening draw/chip -> does+: make an opening draw
THE_MADNESS = (that/this MADNESS | MADNESS | it | that CHIP | ITS effect) <madness>
IGNORE = ignore/cancel/negate/prevent
MADNESS_DRAWN = FIRST:about | ALL_OF:about <cost=1> | THE_MADNESS
NO_LOSS = lose no unit | do not lose (a/any unit | unit) | keep ITS unit | IGNORE [that/ITS] (unit loss
    | loss [of a unit])
ACT = (IGNORE [effect of] MADNESS_DRAWN ['s effect] | MADNESS_DRAWN (BE ignored/cancelled/canceled
    | have no effect | cost [RIVAL] no unit | do not cost [RIVAL] a/any unit | cause no [unit] loss)
    | NO_LOSS (<madness> | to/from/for MADNESS_DRAWN)) <cancels> -> does+: cancel the madness
UNTIL_ACTIVE = until (another chip BE active/played/placed | [RIVAL] (place/play/put/add
    | have placed/played) (another | 1 more) chip [on/onto/to ITS active track]
    | RIVAL have another active chip)
EVEN_ALONE = [,] even if RIVAL BE (alone | only player [remaining/left]) [HERE]
CANNOT_HALT = (can/may/must not | BE not allowed to | BE unable to) halt/stop
ACT = (CANNOT_HALT [UNTIL_ACTIVE] | [must] keep drawing UNTIL_ACTIVE) [EVEN_ALONE] -> does+: cannot halt
THIS_BATTLE = (for [rest/remainder of] | during | in | ) [this] BATTLE | until end of [this] BATTLE
    | until [this] BATTLE end
ACT = (ignore [all] [of] [ITS | CARD 's] halt (condition/line/rule) [THIS_BATTLE] | (CANNOT_HALT | never halt
    | do/will not halt) THIS_BATTLE) -> does+: ignore its halt lines
ACT = halt/stop [drawing] -> does+: halt now
RESTRATEGIZE = restrategize/restrategise | re strategize/strategise | (draw/reveal/flip/take) (a new/another
    | next | another) tactic [card] | change/switch/swap tactic | replace/discard this card/tactic
ACT = RESTRATEGIZE -> does+: restrategize
"""

PARTS = """
HALTS = [RIVAL] [will/must/shall] halt/stop [drawing] [condition]
TURNS = [RIVAL] [will/must/shall] RESTRATEGIZE [condition]
NEVER = never | none | no [halt/restrategize] condition | nothing
HALT_LINE = ([HALTS [,]] [WHEN] CASE | [WHEN] CASE [,] [then] HALTS | HALTS CLAUSE) & QUALIFIED*
HALT_LINE = [RIVAL] (keep/continue drawing | draw [chip] | do/will not halt | never halt) until CASE
HALT_LINE = [RIVAL] (do/will not halt | never halt) unless CASE
QUALIFIED = [,] [but] (CLAUSE <cost=2> | SETTING_CLAUSE) [,]
SETTING_CLAUSE = SETTING::atoms -> @setting
HALT_NEVER = [HALTS [,]] NEVER | (RIVAL | CARD | ) (never | do/will not | will never) (halt/stop) [drawing]
    [voluntarily]
HALT_LINES = HALT_LINE::lines ((. [or] [,] | [,] or <cost=3>) HALT_LINE::lines)* | HALT_NEVER
TURN_LINE = [TURNS [,]] [WHEN] CASE | [WHEN] CASE [,] [then] TURNS
TURN_NEVER = [TURNS [,]] NEVER | (RIVAL | CARD | ) (never | do/will not | will never) RESTRATEGIZE
TURN_LINES = TURN_LINE::lines (. [or] [,] TURN_LINE::lines)* | TURN_NEVER
ABILITIES = RULES | none | nothing | no [battle] ability/effect/bonus
ONE_CASE = [WHEN] CASE | FIRST_TIME_CASE
FIRST_TIME_CASE = FIRST_TIME::atoms -> @setting
"""
