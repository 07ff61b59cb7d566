"""What Wonderland's cards test and wait for."""

TESTS = """
# Strength, against a number.
TEST = [SUBJECT] [AUX] [NOT] (reach~/hit~ | get~ to | at) BOUND [AFTER] [on TRACK] <what=strength> <high>
    <cost=1>
TEST = [OWNER] MARKER LINK* [NOT] [on] [space] BOUND [AFTER] [on TRACK] <what=strength>
TEST = [SUBJECT] [AUX] [NOT] draw~/pull~/reveal~ (once <n=1> | twice <n=2>) [HERE] <what=draws>
TEST = [SUBJECT] [AUX] (draw~/pull~/reveal~/make~/play~) [ITS] ORDINAL chip/draw [HERE] <what=draws> <high>
TEST = [ITS] ORDINAL (draw | chip [BE drawn]) [HERE] <what=draws> <high> <cost=1>
TEST = [SUBJECT] [AUX] forge~ ITS ORDINAL chip <what=chips> <kind=chip> <where=forged> <high>
NUMBER = NUMBER_ONLY slash NUMBER_ONLY slash NUMBER_ONLY -> @three_rounds
NUMBER = ROUND_1::numbers [,] ROUND_2::numbers [,] [and/or] ROUND_3::numbers -> @three_rounds
NUMBER_ONLY = COUNTED::numbers
COUNTED = #
AT_LEAST = # [or more] [STRENGTH <what=strength>] [,] in/during
ROUND_1 = AT_LEAST (round 1/i | first round) [,]
ROUND_2 = [at] AT_LEAST ([round] 2/ii | second [round]) [,]
ROUND_3 = [at] AT_LEAST ([round] 3/iii | third/last/final [round])
BY_ROUND = [,] (by/per round | depending/based on [current] round | according to round
    | in/for round i slash ii slash iii | in/for round NUMBER:rounds
    | in/for round 1/i , 2/ii [,] and/or 3/iii) [,] [respectively]
DETAIL = BY_ROUND <by_round>
TEST = BOUND [AFTER] [BY_ROUND <by_round>] <bare>

# Strength, against yours and Local Resistance.
RIVALRY = (PLAYER | YOUR [STRENGTH | MARKER] | yours) <against=you> | RESISTANCE <against=resistance>
RIVALRY = (rival | it | him | her | them | rival 's [STRENGTH | MARKER] | ITS STRENGTH/MARKER) <against=it>
RIVALRY = ([both] (PLAYER | YOUR [STRENGTH] | yours) and RESISTANCE | [both] RESISTANCE and (PLAYER | yours
    | YOUR STRENGTH) | everyone/everybody [else] | all other | higher/greater of (you | yours
    | your strength) and/or RESISTANCE) <against=both>
SIDE = SUBJECT | OWNER (STRENGTH | MARKER) | STRENGTH <cost=1>
GAP_SIZE = BOUND [AFTER] [STRENGTH | point | space] [AFTER]
BY = by [a margin of] GAP_SIZE
AHEAD = (lead~ | in lead | winning | in first [place] | on top) <gap=1>
AHEAD = (ahead | in front | up) <gap=1> <vague>
AHEAD = (trail~ | losing) <gap=-1> | (behind | down) <gap=-1> <vague>
AHEAD_OF = (lead~ [over] | ahead of | in front of | beat~ | pass~ | surpass~ | overtake~ | overtaken
    | outscore~ | past | beyond | clear of | up on | winning against/over | in lead over | outdo
    | exceed~ <cost=1> | above/over <cost=1> | stronger than | higher/more/greater than <cost=2>) <gap=1>
AHEAD_OF = (trail~ [behind] | behind | short of | losing to | weaker than | below/under <cost=1>
    | lower/less than <cost=2>) <gap=-1>
LEVEL_WITH = ((tie~/level/even) [with] | equal~ [to] <cost=1>) <gap=0>
LEVEL_WITH = match~ <gap=0> <loose>
LEVEL_WITH = (reach~/meet~ | catch~ up with/to | at least (LEVEL_WITH_WORD)
    | LEVEL_WITH_WORD [,] or ABOVE_WORD | ABOVE_WORD or LEVEL_WITH_WORD) <gap=0> <sign=ge>
LEVEL_WITH = (LEVEL_WITH_WORD [,] or BELOW_WORD | BELOW_WORD or LEVEL_WITH_WORD) <gap=0> <sign=le>
LEVEL_WITH_WORD = (tie~/level/even) [with] | match~/meet~/reach~ | equal~ [to] <cost=1> | at
ABOVE_WORD = lead~/beat~/pass~/surpass~/exceed~/past/above/beyond | ahead of
BELOW_WORD = trail~/behind/below
MOVING = LINK | get~/pull~/move~/fall~/go~/stay~/take~
GAP = AHEAD [HERE] [BY] | GAP_SIZE (ahead <gap=1> | behind <gap=-1>) <vague> | GAP_SIZE in lead <gap=1>
    | AHEAD_OF RIVALRY [BY] | GAP_SIZE AHEAD_OF RIVALRY | AHEAD BY (over/against/of) RIVALRY
    | LEVEL_WITH RIVALRY | (tied/level | tied/level for first [place] <against=both>) <gap=0> <vague>
    | (tied/level or leading/winning | leading/winning or tied/level) <gap=0> <sign=ge> | (tied/level or ahead
    | ahead or tied/level) <gap=0> <sign=ge> <vague> | (tied/level or behind | behind or tied/level) <gap=0>
    <sign=le> <vague> | GAP_SIZE (more <gap=1> | less <gap=-1>) [STRENGTH] than RIVALRY
    | within NUMBER [STRENGTH | point | space] of RIVALRY <gap=0> <within>
    | [a] [STRENGTH] lead/advantage of GAP_SIZE [over/on RIVALRY] <gap=1> <cost=1>
    | [a] GAP_SIZE lead/advantage [over/on RIVALRY] <gap=1> <cost=1>
    | [a/any] lead [over/on RIVALRY] <gap=1> <cost=1> | (highest/most STRENGTH
    | strongest) <gap=1> <against=both> <cost=1> | more STRENGTH than RIVALRY [BY] <gap=1> <cost=2>
    | less STRENGTH than RIVALRY [BY] <gap=-1> <cost=2> | enough STRENGTH to beat/pass RIVALRY <gap=1>
TEST = ([SIDE] | <elided>) MOVING* [NOT] MOVING* GAP [in/on STRENGTH] [HERE]
TEST = [ITS] lead [over RIVALRY] LINK* [NOT] LINK* SIGNED_SIZE <what=lead>
SIGNED_SIZE = BOUND [AFTER] [STRENGTH | point] [AFTER]
TEST = (you and rival | rival and you | both side/player | strength) BE tied/level/equal <gap=0> <against=you>
    <who=it>
TEST = RESISTANCE AUX* [NOT] AUX* (passed/beaten/surpassed/exceeded <gap=1> | reached/met <gap=0> <sign=ge>)
    [by RIVAL] [BY] <against=resistance> <who=it>
TEST = RESISTANCE [BE] [NOT] BOUND [AFTER] <what=local resistance>
TEST = [SUBJECT] [BE] [NOT] (ahead of | lead~ | beat~) OBJECT:other in/on VP <what=vp> <sign=gt>
TEST = [SUBJECT] [BE] [NOT] (behind | trail~) OBJECT:other in/on VP <what=vp> <sign=lt>
TEST = [SUBJECT] [BE] [NOT] (ahead/lead~ <sign=gt> | behind/trail~ <sign=lt>) in/on (VP
    | vp track) <what=vp> <versus>
TEST = [SUBJECT] [AUX] [NOT] outnumber OBJECT:other [HERE] <what=units> <sign=gt>
TEST = [SUBJECT] [BE] [NOT] outnumbered [HERE] <what=units> <sign=lt> <versus>
TEST = [SUBJECT] [AUX] [NOT] [have] (most <sign=gt> | fewest <sign=lt>) NOUN [HERE] <versus>

TEST = [SUBJECT | [OWNER] MARKER | [OWNER] STRENGTH] [AUX] [NOT] [land~/sit~/stand~/rest~/end~/stop~/finish~]
    [exactly] (on/at/upon/onto | reach~/hit~) FORGE_SPACE <flag=on a forge symbol>
TEST = [SUBJECT | [OWNER] MARKER] [BE] off FORGE_SPACE <flag=on a forge symbol> <not>

# Units, and the risk of losing them.
TEST = [SUBJECT] [AUX] [NOT] (down to | on | reduced to | have only | only have) [OWNER] last/final
    [remaining] unit [HERE] [left] <what=units> <n=1> <sign=le>
RISK = bust~ | go bust | lose ITS last/final unit | be eliminated | be wiped out
TEST = [RIVAL] ((could/can/might/may | would) [NOT] [possibly] RISK | [BE] [NOT] (at risk | in danger) of RISK
    | [do NOT] risk~ RISK | have (a/any | no <not>) chance of/to RISK) [on/with [ITS] next draw/chip]
    <flag=can bust> <who=it>
TEST = (another/a | 1 more | ITS next | next | drawing [a/another]) (draw/chip
    | MADNESS) (could/might/can/would) [NOT] (bust RIVAL | make/cause RIVAL [to] bust
    | take/remove/cost [RIVAL] ITS last unit) <flag=can bust> <who=it>
TEST = (there BE (a/any | no <not>) chance/risk (of | [that] RIVAL [could/will]) RISK
    | [a] bust BE [NOT] possible) <flag=can bust> <who=it>
TEST = [RIVAL] [BE] 1 (draw/chip | MADNESS) [away] from RISK <flag=can bust> <who=it>
TEST = [RIVAL] [BE] safe from RISK <flag=can bust> <who=it> <not>
FIGHTING = HERE | fighting [HERE] | taking part [HERE] | participating [HERE] | involved [HERE]
TEST = ([OWNER] leader [figure] [BE] [NOT] FIGHTING | [SUBJECT] [do NOT] have [OWNER | a] leader FIGHTING)
    <flag=leader here>
TEST = ([OWNER] leader [BE] (elsewhere | absent | away | in another region) | without OWNER leader [FIGHTING]
    | [SUBJECT] [have] no leader FIGHTING) <flag=leader here> <not>
SETTING = (with OWNER leader FIGHTING | in (a/any region/BATTLE with/containing OWNER leader
    | OWNER leader 's region)) <flag=leader here>
SETTING = in (a/any/EACH | ) region/BATTLE (where SUBJECT have a/ITS | with/containing a/ITS) castle
    <flag=castle here>

# How you stand in the battle.
HALT = halt~/stop~ [drawing] | withdraw~ | choose~ to halt/stop
BUST = bust~ | go~ bust | BE/get~ busted/eliminated | fail~ | BE knocked/wiped out | lose~ OWNER last unit
TEST = [SUBJECT] [AUX] [NOT] HALT [HERE] <flag=halted>
TEST = [SUBJECT] [AUX] [NOT] BUST [HERE] <flag=bust>
TEST = [SUBJECT] [BE] ([NOT] [still] | still NOT) drawing [chip] <flag=drawing>
    | [SUBJECT] (keep/continue) drawing <flag=drawing>
TEST = SUBJECT [BE] [NOT] still (in BATTLE | in this BATTLE | fighting | in) <flag=drawing>
TEST = [SUBJECT] ([BE] [NOT] | [do NOT]) (in [this/that] BATTLE | present [HERE] | here | fighting [HERE]
    | take~ part [HERE] | participate~ [HERE] | involved [HERE] | part of [this] BATTLE) <flag=present>
TEST = [SUBJECT] [BE] [NOT] absent [from [this] BATTLE/region] <flag=absent>
TEST = [RIVAL] [BE] [NOT] [fight~/battle~] (alone | unopposed | uncontested | only side/player [HERE]) [HERE]
    <flag=absent> <about_you>
TEST = [RIVAL] [BE] fight~/battle~/face~ (only RESISTANCE | RESISTANCE alone/only) <flag=absent> <about_you>
TEST = [RIVAL] [BE] [NOT] (fight~/battle~/face~ [against] | against) PLAYER <flag=present> <about_you>

# The bag and the chips.
TEST = BAG [BE] [NOT] empty <what=chips> <kind=chip> <where=bag> <n=0> <sign=eq>
TEST = [OWNER] madness track [BE] [NOT] empty <what=chips> <kind=madness> <where=track> <n=0> <sign=eq>
TEST = (THIS_CHIP | it) [BE] [NOT] [a] (strong <flag=strong chip> | weak <flag=weak chip>) [CHIP | ally
    | 1] <about_you>
TEST = (THIS_CHIP ['s] | ITS) [STRENGTH] LINK+ [NOT] BOUND [AFTER] [STRENGTH] [AFTER] <what=chip strength>
    <cost=5>
TEST = [ITS] PREVIOUS [HERE] BE [NOT] [a] KIND <flag=previous chip>
TEST = (THIS_CHIP | it) follow a KIND <flag=previous chip> <about_you>
TEST = [ITS] last NUMBER chip/draw [drawn] BE [both/all] KIND <what=chips> <row> <high>

# The round, the region and its award.
IN_ROUND = ROUND [onward <sign=ge> | AFTER] <what=round>
    | round ROUND_NUMBER:least and/or/slash/to ROUND_NUMBER <what=round>
TEST = [it/this BE [NOT] | NOT] IN_ROUND | [current] round BE [NOT] [BEFORE] ROUND_NUMBER [AFTER] <what=round>
SETTING = [only] in/during IN_ROUND [only] | (from | starting in/from/with) ROUND [on/onward] <what=round>
    <sign=ge> | after ROUND <what=round> <sign=gt> | before ROUND <what=round> <sign=lt>
WHERE = REGION [region] <flag=region> | CARD_REGION <flag=in card region>
FOUGHT = ([this/that] BATTLE | RIVAL) [BE | do] [NOT] [fought/fight~/battle~ | take~ place]
TEST = FOUGHT in/at/for WHERE <about_you> | [this] region BE [NOT] WHERE | this BE [NOT] WHERE
TEST = [this] [BATTLE ['s]] region (BE 1 SHOWN | match CARD ['s] [region]
    | match 1/region SHOWN) <flag=in card region>
SETTING = [only] [(in/during | for) [a/any/EACH] BATTLE [fought]] in/at WHERE [only]
SETTING = (outside [of] | anywhere but | except in | in any region (but | except | other than)) WHERE <not>
TEST = [this/that] (BATTLE/region) BE [NOT] worth BOUND [AFTER] [VP] [AFTER] <what=award>
TEST = [this/that] [BATTLE/region ['s]] [first place] [victory] (award/reward/prize) [for first [place]] LINK*
    [NOT] [worth] BOUND [AFTER] [VP] [AFTER] <what=award>
TEST = [this/that] (BATTLE/region | first place | winning) (award/offer/pay/give
    | BE worth) BOUND [AFTER] VP [AFTER] [for first [place]] <what=award> <about_you>
TEST = BOUND [AFTER] VP [AFTER] [BE] at stake <what=award>
"""

EVENTS = """
DRAW = draw~/reveal~/pull~ [out] | play~ | place~ | turn~ up
DID = [AUX | AUX just | would]
FROM_BAG = [from BAG | on/onto [OWNER] active track] [HERE]
A_KIND = [ONE] KINDS
FIRST_OF = [in/of/during] (EACH/a/per/this/any | ) (BATTLE <once=battle> | round <once=round>)
BY_WHOM = by OBJECT | <about_it>
DRAWN = [BE/get | have be] drawn/played/revealed/pulled [from BAG] BY_WHOM [HERE]
    | come out [of BAG] <about_it> | appear <about_it>
EVENT = (DID DRAW A_KIND FROM_BAG | ([ONE] | EACH) KINDS DRAWN) <event=draws> <elided>
EVENT = DID draw~/pull~ [from BAG] <event=draws> <any_chip> <elided>
EVENT = (DID DRAW [OWNER] first KINDS | [OWNER] first KINDS DRAWN) FIRST_OF <event=draws> <elided>
EVENT = [OWNER] first KINDS FIRST_OF DRAWN <event=draws>
EVENT = (DID DRAW THIS_CHIP | (THIS_CHIP | it) DRAWN | drawn/played <about_it>) <event=draws this chip>
EVENT = DID DRAW [OWNER] ORDINAL chip [HERE | of/in EACH/a BATTLE] <event=draws> <any_chip> <nth> <cost=2>
IN_A_ROW = in a row | in succession | consecutively | back to back | running | 1 after another/other
ROW = NUMBER KIND IN_A_ROW | NUMBER consecutive/successive/straight KIND | [a | OWNER] ORDINAL KIND IN_A_ROW
    | [a | OWNER] ORDINAL consecutive/successive/straight KIND | [a] KIND (twice <n=2> | NUMBER time) IN_A_ROW
    | back to back KIND <n=2>
EVENT = (DID DRAW ROW | ROW DRAWN | NUMBER KIND DRAWN IN_A_ROW) <event=draws in a row>
SAME = same [type/kind/colour/sort] [of] [chip] [type] | [a] chip of same type/kind/colour
EVENT = DID DRAW (SAME as (PLAYER [do] | yours) | [a] chip (matching | that match) (yours | your chip/draw))
    <event=draws same kind as you> <who=it>
EVENT = (you and rival/it | rival/it and you | both player/side | you both) [both] DRAW (SAME
    | matching chip) <event=draws same kind as you> <about_it>
EVENT = (ITS chip/draw match (yours | your chip/draw) | your chip/draw match (rival 's [chip/draw]
    | its)) <event=draws same kind as you> <about_it>
EVENT = ([BE] about to | would) draw [a chip] [from BAG] <event=is about to draw>
SETTING = before (EACH [of ITS] draw | [RIVAL] draw~ [a/EACH chip]
    | EACH chip [BE drawn]) <event=is about to draw>
SETTING = (on/with/after) EACH [of ITS] draw <event=draws> <any_chip>
EVENT = (DID refresh~ [BAG] | BAG [BE | have] refresh~ | [a] refresh [happen/occur]
    | DID fill~ [up] OWNER madness track | OWNER madness track (fill [up] | BE full/filled)) <event=refreshes>
    <elided>

A_UNIT = (a/any/1 | [a/1/any] of OWNER | 1 or more) unit
TO_MADNESS = (to | due to | from | through | because of) [a] MADNESS <event=loses unit to madness>
EVENT = (DID lose~ A_UNIT | A_UNIT [BE/get] lost/removed/destroyed BY_WHOM | [a] OWNER unit BE lost/removed
    | DID suffer~ a [unit] loss) [HERE] (TO_MADNESS | <event=loses unit>) [HERE] <elided>
EVENT = [a] MADNESS cost OBJECT a/1 unit <event=loses unit to madness>
EVENT = (HALT | AUX HALT <cost=2>) [HERE] <event=halts> <elided>
EVENT = (BUST | AUX BUST <cost=2> | a bust) [HERE] <event=busts> <elided>

A_BATTLE = [a/any/this/that/EACH | ITS next | next | current] BATTLE
WIN = win~ [A_BATTLE | a/this region] | take~/claim~/finish~/place~/come~ [in] first [place] [in A_BATTLE]
    | [a] victory | [a] win | BE victorious
EVENT = (DID WIN | A_BATTLE BE won BY_WHOM) <event=wins battle> <elided>
EVENT = (DID lose~ [A_BATTLE] | (do not | fail~ to) WIN | A_BATTLE BE lost BY_WHOM | a loss/defeat
    | BE defeated/beaten [in A_BATTLE] | [a] lost BATTLE) <event=loses battle> <elided>
EVENT = DID (win~ or lose~ | lose~ or win~) [A_BATTLE] <event=battle ends>
OVER = end~ | finish~ | conclude~ | BE over/finished/done/resolved/decided/complete | have ended/finished
BEGINS = start~/begin~ | have started/begun
START = start/beginning
PERIOD = A_BATTLE <period=battle> | [a/EACH/this/next] tea party [phase] <period=tea party>
    | game <period=game>
EVENT = PERIOD (OVER <edge=ends> | BEGINS <edge=starts>)
    | DID (enter~/join~/start~/begin~) A_BATTLE <event=battle starts>
EVENT = START of PERIOD <edge=starts> | end of PERIOD <edge=ends>
SETTING = (at/on) (START of PERIOD | PERIOD START) <edge=starts> | (at/on) (end/close of PERIOD
    | PERIOD ['s] end) <edge=ends> | after/following PERIOD <edge=ends> | before PERIOD [BEGINS] <edge=starts>
    | (during/in/at) final scoring <event=game ends>
    | before ITS first draw [FIRST_OF:each] <event=battle starts>
EVENT = (DID forge~ A_KIND | [ONE] KINDS [BE | have be] forged BY_WHOM) <event=forges> <elided>
EVENT = DID (forge | forged) <event=forges> <any_chip> <elided>
SETTING = after [EACH] (forging [step/phase] | forge step/phase
    | [RIVAL] finish~ forging) <event=after forging>
EVENT = (DID complete~/score~/achieve~/perform~ a/any feat
    | a feat BE completed BY_WHOM) <event=completes feat> <elided>
THIS_FIGURE = this [figure | wonderlandian | unit]
EVENT = (DID gain~/recruit~/take~ (this [card | wonderlandian])
    | [this [card | wonderlandian] BE] gained/recruited <about_it>) <event=gains this card>
EVENT = (DID place~/deploy~ THIS_FIGURE | [THIS_FIGURE BE] placed/deployed <about_it>)
    <event=places this figure> <cost=1>
EVENT = (DID lose~ THIS_FIGURE | THIS_FIGURE BE lost/removed <about_it>) <event=loses this figure>
EVENT = ([CARD/this/it BE] [first] revealed | CARD BE drawn/flipped/turned | reveal
    | DID reveal~/draw~ this card/tactic | CARD (become/BE active | enter play | come into play))
    <event=revealed> <about_it>
CLAUSE = FIRST_TIME::atoms -> @setting
FIRST_TIME = first time [that] [SUBJECT] EVENT FIRST_OF | first time FIRST_OF [that] [SUBJECT] EVENT
    | [WHEN] [SUBJECT] EVENT for first time FIRST_OF
CLAUSE = PER_EVENT::atoms -> @setting
PER_EVENT = for EACH (KINDS ([that] SUBJECT draw/play/pull/reveal) <event=draws>
    | unit [that] SUBJECT lose <event=loses unit> | BATTLE [that] SUBJECT win <event=wins battle>
    | KINDS [that] SUBJECT forge <event=forges>)

LIMIT = [only | limit | limited to | at most | max | [use/do] this | this happen
    | this ability can be used] [only] (once | 1 time) (per/a/EACH | in EACH/a) (BATTLE <once=battle>
    | round <once=round>) [only]
LIMIT = (while CARD BE active | as long as CARD BE active | ongoing) <ongoing>
HEADING = ongoing | passive | [battle] ability | forged power | upgrade | bonus | immediate | effect
    | for rival
"""
