"""What Wendake's cards speak of, test and wait for. `engine.cards.sentences.notation` explains the rules."""

NOUNS = """
GHOST = ghost [player/tribe]
SUBJECT = (you | your tribe | player) <who=you> | GHOST <who=ghost>
OBJECT = SUBJECT
OWNER = your [own] <who=you> | GHOST 's <who=ghost>
GOOD = leather <good=leather> | fish <good=fish> | corn/maize <good=corn> | bean <good=bean>
    | pumpkin/squash <good=pumpkin> | rifle <good=rifle> | beaver [pelt] <good=beaver>
SCORE = economic/economy <track=economic> | military <track=military> | ritual <track=ritual>
    | mask <track=mask>
NATION = (france | french) <nation=france> | (england | english | britain | british) <nation=england>
SIDE = NATION [side/flag/track/army | alliance track | side of [alliance] track]
LAKE = [lake] (superior <lake=superior> | michigan <lake=michigan> | huron <lake=huron> | erie <lake=erie>
    | ontario <lake=ontario>)
NATIVE = warrior <native=warrior> | woman <native=woman> | hunter <native=hunter>
DISK = [alliance] disk/disc/marker/token
CENTRE = centre/middle [space] [of [alliance] track] | neutral [space]
SHIP = [european] ship
TURN_CARD = turn [order] card | card <cost=1>
ADVERSITY = adversity [card]
THIS_CARD = this [card | ADVERSITY] | ADVERSITY
LONG_HOUSE = [your] (long house | longhouse)
FACE_UP = face up | faceup | unused | unflipped | ready | available
FACE_DOWN = face down | facedown | flipped | used | spent | exhausted
ACTION_NAME = move/movement <action=move> | ([build] canoe | canoe building) <action=build canoe>
    | harvest/harvesting <action=harvest> | hunt/hunting <action=hunt> | fish/fishing <action=fish>
    | (tan/tanning pelt | tan/tanning) <action=tan pelts> | (mask ceremony | mask
    | ceremony) <action=mask ceremony> | trade/trading <action=trade> | military <action=military>
    | sacred fire <action=sacred fire> | ritual <action=ritual> | alliance <action=alliance>
ACTION = ACTION_NAME action | (mask ceremony <action=mask ceremony> | sacred fire <action=sacred fire>
    | ritual <action=ritual> | harvest <action=harvest> | hunt <action=hunt> | trade <action=trade>
    | tan pelt <action=tan pelts>)
PERFORM = take~/do~/perform~/use~/resolve~/choose~/make~/hold~/play~ | carry out
ACTING = move~ <action=move> | build~ [a] canoe <action=build canoe> | harvest~ <action=harvest>
    | (hunt~ | go hunting) <action=hunt> | (fish~ | go fishing) <action=fish> | tan~ [pelt] <action=tan pelts>
    | trade~ <action=trade>

NOUN = TURN_CARD <what=turn cards> | ADVERSITY <what=adversities> | SHIP <what=ships>
    | [action] tile <what=tiles> | canoe <what=canoes> | guard/patrol <what=guards>
    | ACTION_NAME action <what=actions> | leather <what=leather>
STATE = FACE_UP <where=face up> | FACE_DOWN <where=used>
    | overcome/overcame/solved/resolved/defeated <where=overcome> | (struck | suffered
    | failed) <where=struck> | active/current <where=out> | other <others>
DETAIL = STATE | (in play | on [a] lake | on board/map | out | face~) <where=out> | in [your] hand <held>
    | this year <this_year> | so far | (taken/performed/done/perform/take) <where=taken> | on LAKE
    | trade~ [to/with [a] SHIP] <where=traded> | use <where=used> | have struck <where=struck>
MEASURE = ([current] year [number] | number of [current] year | year 's number) <what=year>
MEASURE = ([OWNER] DISK ['s] space/position/level/number/value | number/value under/below/beneath [OWNER] DISK
    | [OWNER] alliance level | level/space/position of [OWNER] DISK
    | space/step [that] [OWNER] DISK BE [away] from CENTRE | space/step [that] (SUBJECT
    | [OWNER] DISK) have advanced/moved on/along [alliance] track) <what=disk space>
MEASURE = year [that] (THIS_CARD | it) (AUX+ in play | have stood/lasted) <what=years in play>
"""

TESTS = """
ON = AUX* [NOT] AUX* [must BE] [stand~/sit~] (on/at/in | <high> reach~)
SPACE = [BEFORE] [space/level/step/position] NUMBER [AFTER] | BEFORE on/at [space] NUMBER
    | ORDINAL space [AFTER]
TRACK_OF = [on/of (SIDE | [a/any/either/its/your] [alliance] track | either side/flag [of [alliance] track])]
TEST = [OWNER] DISK ON SPACE TRACK_OF [AFTER] <what=disk space>
TEST = [OWNER] DISK AUX* [NOT] [must BE] BEFORE [on/at] [space] NUMBER TRACK_OF <what=disk space>
TEST = [SUBJECT] [must] have [OWNER] DISK (on/at (SPACE TRACK_OF | NATION NUMBER [AFTER])) <what=disk space>
TEST = [SUBJECT] [must] have [OWNER] DISK (on SIDE <flag=ally> | on/at/in CENTRE <flag=disk> <word=centre>)
TEST = [SUBJECT] ON SPACE on/of (SIDE [of alliance track] | [a/any/either] alliance track
    | either side [of alliance track] | either track) [AFTER] <what=disk space>
TEST = ([OWNER] DISK | SUBJECT) AUX* [NOT] [must BE] BOUND [AFTER] space/step [AFTER] (from CENTRE
    | up/along [its/a] [alliance] track) <what=disk space>
TEST = [SUBJECT] [AUX] [NOT] [get~/move~/advance~/bring~] [OWNER] DISK (to/on/at) SPACE TRACK_OF
    <what=disk space> <cost=1> <high>
TEST = ([OWNER] DISK | SUBJECT) ON [BEFORE] NATION [space] NUMBER [AFTER] <what=disk space>
TEST = [OWNER] DISK ON (top [space] | last/highest space) TRACK_OF <what=disk space> <n=5> <sign=ge>
TEST = MEASURE [must] BE [NOT] BOUND [AFTER]
TEST = [OWNER] DISK ON CENTRE <flag=disk> <word=centre> | [OWNER] DISK (BE off | have left) CENTRE <flag=disk>
    <word=centre> <not>
TEST = ([SUBJECT] AUX* [NOT] [must] [BE] (ally~/side~/aligned/friend with/to | a ally of | on) SIDE
    | your ally BE [NOT] NATION | NATION BE [NOT] your ally | [OWNER] DISK ON SIDE
    | [SUBJECT] AUX* [NOT] a [alliance with | ally] NATION [ally]) <flag=ally>
TEST = [SUBJECT] (AUX* [must have] [NOT] (a/any ally | allied [with/to (anyone | either side/nation)])
    <word=some> | ([have] no ally | BE neutral/unallied) <word=none>) <flag=ally>
TEST = (NATION SHIP ON (LAKE | ([a/any] lake | play | board/map) <word=some>)
    | NATION SHIP BE [NOT] out <word=some> | NATION SHIP BE (off lake/board/map | away) <word=none>
    | there BE no NATION SHIP [on lake | in play] <word=none>) <flag=ship>
TEST = both SHIP [must] [BE] [NOT] (on lake/board/map | in play | out) <what=ships> <n=2> <sign=ge>
TEST = neither SHIP BE (on [a] lake/board/map | in play | out) <what=ships> <n=0> <sign=eq>
TEST = [SUBJECT] [AUX] [NOT] [must] (go~/play~/act~ first | [BE] first (player | in turn order)
    | play~/go~ before OBJECT:other) [this year] <flag=first>
TEST = [SUBJECT] [AUX] [NOT] [must] (BE on | hold~/take~/occupy/have/choose~) (turn order SPACE
    | SPACE (of/on/in) turn order [track] | ORDINAL turn order space) <what=order space>
IN_YEAR = [BEFORE] year NUMBER [AFTER] | ORDINAL year [AFTER] | last/final year <n=7>
    | year NUMBER:least (and/or <adjacent> | to) NUMBER
IN_TURN = [BEFORE] turn NUMBER [AFTER] | [your] ORDINAL turn [AFTER] | [your] last/final turn <n=4>
DATE = (IN_YEAR <what=year> | IN_TURN [of [a/EACH] year] <what=turn>)
TEST = [it/this] [must] [BE] [NOT] DATE | [current] year BE [NOT] BOUND [AFTER] <what=year>
SETTING = [only] in/during/on DATE [only] | (from | starting in/from/with) DATE [on/onward] <sign=ge>
    | after DATE <sign=gt> | before DATE <sign=lt> | by DATE <sign=le>
TEST = [SUBJECT] [must] AUX* [NOT] (PERFORM [BOUND [AFTER] | ANY] ACTION | ACTING) [once <n=1> | twice <n=2>
    | NUMBER time] this year <what=actions> <taken>
TEST = [SUBJECT] [must] have [NOT] (PERFORM [BOUND [AFTER] | ANY] ACTION | ACTING) <what=actions> <taken>
    <undated>
"""

EVENTS = """
ACTIONS = ACTED::actions ((, [or/and] | or | and | slash) ACTED::actions)*
ACTED = [a/any/EACH/your] ACTION | [a/any/EACH/your] ACTION_NAME <cost=2>
EVENT = (PERFORM ACTIONS | ACTIONS BE taken/performed/resolved | ACTING::actions) <event=action> <elided>
EVENT = ACTIONS <event=action> <cost=2>
SETTING = (in/during/on/with/at/for/after | as part of | ) EACH ACTIONS <event=action>
    | in/during/on/with/at/after ACTIONS <event=action>
CHANGE_ORDER = change~ [your] turn order | PERFORM [a] change turn order [action/option]
    | choose~ [a] turn order [space]
EVENT = CHANGE_ORDER <event=change turn order> <elided>
EVENT = (use~/play~/activate~ [effect of] (a/any | 1 of your) TURN_CARD ['s] [effect]
    | a TURN_CARD BE used/played) <event=turn card is used> <elided>
EVENT = (take~/gain~/get~ a/any [new] TURN_CARD | a TURN_CARD BE taken) <event=you take a turn card> <elided>
EVENT = trade~ [with/to a SHIP] <event=ghost trades>
A_TURN = [a/EACH/your | EACH of your | EACH your] turn
A_YEAR = [a/EACH] [new] year
RESTORE = [a/EACH | EACH year 's] restore/restoration [phase/step]
START = start/beginning
EVENT = ((A_TURN start~/begin~ | START of A_TURN | start~/begin~ A_TURN) <event=turn starts>
    | (A_YEAR start~/begin~ | START of A_YEAR) <event=year starts> | RESTORE [start~/begin~] <event=restore>)
SETTING = (at START of A_TURN | [on/at] (EACH [of your] | your) turn | per turn
    | before EACH turn) <event=turn starts>
SETTING = (at START of A_YEAR | before EACH year | [at/in] EACH new year) <event=year starts>
SETTING = ((in/during/at/on | at START of) RESTORE | EACH restore [phase/step]) <event=restore>
SETTING = (EACH/per year | yearly | annually) <event=yearly>
SETTING = (on/before/for your third [action] tile | on your third take 1 action) [of [a/EACH] year]
    <event=third tile>
SETTING = [at any time] on/during your turn <event=your turn> <cost=1>
LIMIT = (WHILE (THIS_CARD | it) (BE/remain/stay (in play | active | unresolved | face up) | last/remain/stand)
    | while (active | in play) | until ((THIS_CARD | it) BE overcome/resolved/removed
    | you overcome (THIS_CARD | it) | overcome)) <ongoing>
HEADING = burden | remedy | reward | penalty | effect | cost | ongoing | requirement
OUTCOME = (when/if/once) [THIS_CARD/it [BE] | you] (overcome [THIS_CARD | it] <outcome=reward>
    | (strike | not overcome [in time] | fail | unresolved) <outcome=penalty>)
"""
