"""What Wendake's cards do and forbid, and the shape of each part of a card."""

ACTS = """
GAIN = gain~/get~/take~/receive~/collect~/earn~/obtain~/claim~
PAY = pay~/spend~
LOSE = lose~/forfeit~
GIVE_UP = discard~/return~/sacrifice~/offer~/surrender~/donate~/remove~/contribute~/deliver~/share~
    | give~ [up/away] | hand~ over
CHOSEN = of your choice/choosing | of any kind/type | you choose
SOME_OF = SOME | N of your
DIFFERING = [,] ([each/all] [of] [a] different/distinct [kind/type/sort] | no 2 (alike | same)
    | [that/which] [must] BE [all] different)

GOT = SOME GOOD [from supply] -> does+: gain {n} {good}
GOT = [any] SOME resource [CHOSEN] [from supply] [[,] (but | except | other than | excluding | but no/not
    | not) rifle] -> does+: gain {n} resource
GOT = POINTS
ON_TRACK = (on/in/to/from/along) [your] SCORE [score/scoring] [track]
ON_TRACKS = (on/in/from) [both | EACH of] [your] SCORE::tracks (([,] and | ,) [your] SCORE::tracks)+ [score]
    [track]
ALL_TRACKS = (on/in/from) (EACH/all [of] [your] [4]) [score] track
ACT = (GAIN | score~) SOME point/vp (ON_TRACKS | ALL_TRACKS) <verb=gain> -> @on_tracks
ACT = LOSE SOME point/vp (ON_TRACKS | ALL_TRACKS) <verb=lose> -> @on_tracks
ANY_TRACK = (on/in) (any [1] [score] track [of your choice] | [a/1] [score] track (of your choice/choosing
    | you choose) | whichever [score] track you choose/like/want) | of your choice | anywhere
POINTS = (SOME SCORE [point/vp] | SOME point/vp ON_TRACK) -> does+: score {n} {track} point
POINTS = SOME point/vp [ANY_TRACK] -> does+: score {n} point on any track
ACT = GAIN GOT <verb=gain> | score~ POINTS <verb=gain>
GAPPED = GOT <gapped=gain>
STEPS = [by] N [space/step/point]
ACT = ((advance~/move~/go~) [up/forward] STEPS [up/forward] ON_TRACK
    | (advance~/increase~/raise~) [your] SCORE [score] [track/marker] STEPS
    | move~ your SCORE [score] track/marker up/forward STEPS | score~ N ON_TRACK)
    -> does+: score {n} {track} point

PAID = SOME_OF GOOD [to supply] -> does+: pay {n} {good}
PAID = [any] SOME_OF [different] resource [CHOSEN] [DIFFERING] -> does+: pay {n} different resource
LOST = SOME_OF GOOD [[,] (if you have (any | it | them | 1) | or as many/much as you have/can)]
    -> does+: lose {n} {good}
LOST = (SOME SCORE [point/vp] | SOME point/vp ON_TRACK) -> does+: lose {n} {track} point
LOWEST = (on/from/in) ([your] lowest/weakest [scoring] [score] track
    | [your] [score] track (where you BE lowest | with fewest point)
    | whichever [of your] [score] track BE lowest)
LOST = SOME point/vp LOWEST -> does+: lose {n} point on your lowest track
LOST = SOME_OF canoe [CHOSEN] -> does+: lose {n} canoe
LOST = SOME_OF TURN_CARD [CHOSEN] -> does+: discard {n} turn card
GIVEN = SOME_OF GOOD [to supply] -> does+: give {n} {good}
GIVEN = [any] SOME_OF [different] resource [CHOSEN] [DIFFERING] -> does+: give {n} different resource
GIVEN = SOME_OF canoe [CHOSEN] [from (a/any lake | board/map)] -> does+: lose {n} canoe
GIVEN = SOME_OF TURN_CARD [CHOSEN] -> does+: discard {n} turn card
ACT = PAY PAID <verb=pay> | LOSE LOST <verb=lose> | GIVE_UP GIVEN <verb=give up> | minus LOST <verb=lose>
GAPPED = [minus] LOST <gapped=lose> | PAID <gapped=pay> | GIVEN <gapped=give up>
DOWN = ([by] N | BY_SOME) [space/step/point]
ACT = ((move~/go~/drop~/fall~) (back/down STEPS | STEPS back/down) ON_TRACK
    | (reduce~/lower~/decrease~) [your] SCORE [score] [track/marker] DOWN
    | move~ your SCORE [score] track/marker back/down STEPS | your SCORE [score] [track] (drop/fall
    | BE reduced | go down) DOWN | PAY N SCORE point) -> does+: lose {n} {track} point
ACT = ((move~/go~/drop~) (back/down STEPS | STEPS back/down) LOWEST
    | (reduce~/lower~) your lowest [score] track DOWN | your lowest [score] track (drop/fall/lose
    | BE reduced) DOWN) -> does+: lose {n} point on your lowest track
TARGET = [your] target [score]
ACT = (raise~/increase~ TARGET DOWN | TARGET (rise/increase | go up | BE raised/increased) DOWN
    | add N [point] to TARGET) -> does+: raise the target {n} point
ACT = (lower~/reduce~/decrease~ TARGET DOWN | TARGET (fall/drop/decrease | go down | BE lowered/reduced) DOWN)
    -> does+: lower the target {n} point

MOVE_DISK = (move~/advance~/push~/shift~/slide~) [your] DISK | your DISK move/advance/go
ONE_SPACE = [by] (1/a) [space/step]
ACT = ((MOVE_DISK & (up/forward [its/alliance track] | along its track) & [ONE_SPACE]
    & [on [its/alliance] track]) | (advance~/raise~ [your] DISK | your DISK advance) [ONE_SPACE]
    [on [its/alliance] track] | (advance~ | move~ up) [ONE_SPACE] on alliance track)
    -> does+: move the disk up
ACT = ((MOVE_DISK | move~/advance~) ([N [space/step]] towards SIDE | towards SIDE [by] N [space/step]))
    -> @towards
BACK = back/down/backward | [back] towards CENTRE | closer to CENTRE
ACT = ((MOVE_DISK | your DISK drop/fall/slip) (BACK STEPS [towards CENTRE] | STEPS BACK
    | BACK <n=1>) [on [its/alliance] track] | (move~/go~/drop~) (BACK STEPS | STEPS BACK) on alliance track
    | LOSE N space/step on alliance track | lower~/retreat~ [your] DISK STEPS)
    -> does+: move the disk back {n} space
ACT = (change~/switch~/swap~ (side/ally/allegiance) | (MOVE_DISK) to other side/flag) -> does+: change sides
SHIPS = [both/all] [of] [french and english | english and french] SHIP
ACT = (remove~ SHIPS [from [great] lake/board/map/play] | take~ SHIPS off [lake/board/map]
    | send~ (SHIPS away/home | away SHIPS) | SHIPS (leave [lake/board/map] | sail away/home/off [from lake]
    | depart/withdraw [[from] lake] | BE sent away | BE removed [from lake/board/map/play])
    | return~ SHIPS to supply) -> does+: send the ships away
ACT = (use~ (other/opposite flag | a flag [that] card do not show)
    | PERFORM a alliance action with (other/opposite flag/nation/side
    | a faction/flag/nation/side [that] card do not show)) -> does+: use the other flag

A_TURN_CARD = SOME_OF [FACE_UP] TURN_CARD [CHOSEN]
ACT = ((flip~/exhaust~ [over] A_TURN_CARD [face down | facedown | over] | turn~ A_TURN_CARD (face down
    | facedown | over)) [without using it/them | without using its/their effect]) -> does+: flip {n} turn card
YOUR_CARDS = [all] [of] [your] [FACE_DOWN] TURN_CARD
ACT = (refresh~/restore~/ready/unflip/reset YOUR_CARDS | (turn~/flip~) YOUR_CARDS [back] (face up
    | faceup) [again] | (turn~/flip~) (face up) YOUR_CARDS | YOUR_CARDS (BE refreshed/restored
    | turn [back] face up)) -> does+: refresh your turn cards
ACT = (GAIN | draw~) (a/1/another) [new/extra/additional] turn card [CHOSEN] [from deck]
    -> does+: take a turn card
ACT = ((reveal~/draw~/add~) (N [EXTRA] | next <n=1>) ADVERSITY | N [EXTRA] ADVERSITY (BE revealed/drawn
    | appear/arrive)) -> @reveals
ALL_ADVERSITIES = (EACH/all) [of] [other/active/remaining] ADVERSITY [in play]
DEADLINES = deadline of/on ALL_ADVERSITIES | ALL_ADVERSITIES ['s] deadline | (EACH/all) [other] deadline
YEARS = [by/for] N year
ACT = ((delay~/postpone~ | put off | push back) (ALL_ADVERSITIES | DEADLINES) YEARS | extend~ DEADLINES YEARS
    | push DEADLINES back YEARS | (ALL_ADVERSITIES | DEADLINES) BE (delayed/postponed/extended
    | put off) YEARS | ALL_ADVERSITIES strike YEARS later | add N year to DEADLINES)
    -> does+: delay each adversity {n} year
ACT = ((hasten~ | bring forward) (ALL_ADVERSITIES | DEADLINES) YEARS | shorten~ DEADLINES YEARS
    | ALL_ADVERSITIES strike YEARS sooner/earlier) -> does+: hasten each adversity {n} year

FREE = free/extra/additional/bonus
ACT = ((PERFORM | GAIN) [a/1] [FREE <free>] ACTION [(for free | without [using] a tile) <free>]
    | ACTING for free <free>) <acting> -> does+: do the {action} action
ACT = (use~/choose~ a [action] tile [that/which BE] (out of line | not in line [with other [2]]))
    -> does+: use a tile out of line
KEEP_ONE = [[,] [and] keep/choose 1]
ACT = (look~ at | see | draw~) SOME turtle [tile] KEEP_ONE -> does+: look at {n} more turtle
ACT = (look~ at | see | draw~) SOME advanced [action] tile KEEP_ONE -> does+: look at {n} more advanced tile
ACT = refresh~/restore~/ready (a/1 | 1 of your) [used] (level NUMBER [used] progress tile
    | progress tile of level NUMBER) -> does+: refresh a level {n} progress tile

NATIVES = SOME_OF native [CHOSEN]
HOME = [back] [to] [your] home [territory]
FROM_HOUSE = from LONG_HOUSE
ACT = ((bring~/return~/move~/take~/send~) (NATIVES (HOME & [FROM_HOUSE]) | home NATIVES [FROM_HOUSE])
    | (bring~ back | recover~/retrieve~/recall~/free~) NATIVES FROM_HOUSE [HOME] | bring~ (back NATIVES
    | NATIVES back) [FROM_HOUSE] | NATIVES (return/come) (HOME & [FROM_HOUSE]))
    -> does+: bring {n} native home
ACT = ((send~/move~/put~/place~/return~/lose~) NATIVES [back] to/in/into LONG_HOUSE
    | NATIVES (go | BE sent/moved) to LONG_HOUSE) -> does+: send {n} native to the long house
ACT = (recall~ SOME_OF NATIVE [from map/board] [HOME] | (return~/move~/bring~) SOME_OF NATIVE from map/board
    HOME) -> does+: recall {n} {native}
ACT = GHOST (build/gain/get/place) SOME canoe -> does+: the ghost builds {n} canoe
ACT = (GHOST lose SOME canoe | remove~ (N of GHOST 's | N ghost) canoe) -> does+: the ghost loses {n} canoe
ACT = ((move~ GHOST ['s] DISK up/forward | advance~ GHOST ['s] DISK | GHOST 's DISK (advance
    | move up)) [ONE_SPACE]) -> does+: move the ghost disk up
GOODS = GOOD::goods ([,] [and] GOOD::goods)+ | EACH vegetable/crop <vegetables>
ACT = (PAY <verb=pay> | LOSE <verb=lose> | GAIN <verb=gain> | GIVE_UP <verb=give>) N (each of GOODS
    | of GOODS) -> @each_good
CONSEQUENCE = (give/grant/earn/bring) [you] GOT <verb=gain> | cost [you] (PAID <verb=pay>
    | LOST <verb=lose> <cost=1>)
"""

BURDENS = """
CANNOT = [you] (can/may/must/do not | BE not allowed/able to | BE unable/forbidden to | can/may no longer)
BARRED = (can/may/must not be | BE not) (used/moved/played/taken/allowed/chosen/activated)
    | BE unavailable/forbidden/blocked/disabled/locked/frozen/banned
BLOCK = (CANNOT (move/advance) [your] DISK | CANNOT move/advance on alliance track | [your] DISK (BE stuck
    | stay [where it BE | put]) | [your] DISK (BARRED | can/may/do not move) | no DISK movement)
    -> blocks+: disk
BLOCK = (CANNOT (change/switch/swap [your] (side/ally/allegiance/alliance) | (move [your] DISK
    | cross [over]) to other side/flag/nation) | no changing/switching side) -> blocks+: changing sides
BLOCK = (CANNOT (trade [leather] with/through [a/any/either] SHIP | use [a/any] SHIP)
    | no SHIP will trade with you | SHIP refuse to trade [with you] | SHIP (BARRED
    | can/do/will not trade [with you]) | no (trading/trade with SHIP | SHIP trade/trading)
    | (trade/trading with SHIP) BARRED) -> blocks+: ships
PATROL = [your/any] [european] patrol
BLOCK = (CANNOT (use/move/activate/deploy | call on) PATROL | PATROL (BARRED | can/may not move)
    | no patrol [BARRED_NO]) -> blocks+: patrols
BARRED_NO = may/can be used/moved
BLOCK = (CANNOT spend/use/pay [a/any/1] rifle (in/during [a] alliance action
    | (for | to score/gain) [a/1] [alliance] point [in/during [a] alliance action])
    | rifle can/may not be spent/used (for point | to score [point] | in/during [a] alliance action))
    -> blocks+: rifle points
BLOCK = (CANNOT (use/play/activate) [effect of] [your/any/a] turn card ['s] [effect]
    | [your] turn card [effect] BARRED | no turn card [effect] BARRED_NO) -> blocks+: turn cards
FLIPPED_CARDS = [your] [FACE_DOWN] turn card
BLOCK = ((FLIPPED_CARDS (stay/remain FACE_DOWN | BE not (restored/refreshed | turned/flipped [back] face up)
    | do not (refresh/restore | turn/flip [back] (face up | over)) | can/may not be restored/refreshed)
    | CANNOT (restore/refresh FLIPPED_CARDS | turn/flip FLIPPED_CARDS [back] face up))
    & [[,] in/during/at RESTORE [,]]) -> blocks+: restoring
FIRST_SPACE = first [turn order] space/spot/position [of/on/in turn order [track]]
    | [turn order] space 1 [of/on/in turn order [track]] | leftmost turn order space
BLOCK = (CANNOT (take/choose/pick/occupy/use) FIRST_SPACE | FIRST_SPACE BARRED) -> blocks+: first space
BLOCK = CANNOT BLOCKED_DEED ((, | [,] or/nor) BLOCKED_DEED)+
BLOCKED_DEED = (move [your] DISK) -> blocks+: disk
BLOCKED_DEED = change/switch side -> blocks+: changing sides
BLOCKED_DEED = (trade with | [use]) SHIP -> blocks+: ships
BLOCKED_DEED = [use/move] PATROL -> blocks+: patrols
BLOCKED_DEED = [use] [your] turn card -> blocks+: turn cards
BLOCK = SHIPS_BLOCKED and/or/nor PATROLS_BLOCKED BARRED
SHIPS_BLOCKED = SHIP -> blocks+: ships
PATROLS_BLOCKED = PATROL -> blocks+: patrols
DISK_NUMBER = number/value under/below/beneath [your] DISK | your DISK ['s number/value]
    | your alliance [level/value/number]
FOR_ALLIES = for/with SHIP [trade] and patrol
LOWER_BY = [as] N [space] lower/less/weaker/fewer | reduced/lowered by N
WEAKENS = (DISK_NUMBER (count | BE [treated/counted]) LOWER_BY | (treat/count
    | SHIP and patrol count) DISK_NUMBER LOWER_BY | reduce/lower DISK_NUMBER by N) & [[,] FOR_ALLIES [,]]
BURDEN = (BLOCK | WEAKENS:weakens) & [[,] LIMIT [,]]
BURDEN = RULE::rules
BURDENS = [HEADING [,]] BURDEN ((. | [,] and <cost=4> | , <cost=6>) BURDEN)* | NOTHING
"""

PARTS = """
NOTHING = none | nothing | no burden/remedy/reward/penalty/effect
OVERCOME = [you] [may/can] (overcome/remove/discard/resolve/clear/end) [THIS_CARD | it]
    | [THIS_CARD | it] BE overcome
NEEDS = [(need/require/requirement | you must) [,]] CASE
PRICE = DEEDS
REMEDY = [to OVERCOME [,]] PRICE [to OVERCOME] | OVERCOME by PRICE | PRICE [,] CLAUSE
    | CLAUSE [,] [then] PRICE [to OVERCOME]
REMEDY = ([to OVERCOME [,]] NEEDS [to OVERCOME] | [OVERCOME] CLAUSE | CLAUSE [,] OVERCOME) <cost=1>
REMEDY = (NEEDS [,] and [then] PRICE | PRICE [,] and NEEDS) <cost=2>
REMEDIES = [HEADING [,]] REMEDY::rules (. REMEDY::rules)* | NOTHING
REMEDIES = [HEADING [,]] [either] REMEDY [,] or SECOND_WAY:second_way
SECOND_WAY = REMEDY | STEP
CONDITIONS = NEEDS | CLAUSE
ONE_CASE = CASE | CLAUSE
EFFECTS = [HEADING [,] | OUTCOME [,]] DEEDS::rules (. [then] DEEDS::rules)* | NOTHING
LOSING = LOSS::deeds
LOSS = [you] LOSE [either] LOST <verb=lose> | [you] GIVE_UP [either] GIVEN <verb=give up>
ELSE_LOST = SHORT::deeds
HARMS = LOSING::rules [,] or ELSE_LOST:other_harm
HARMS = EFFECTS | [HEADING [,]] [choose [1] ,] [either] DEEDS::rules [,] or DEEDS:other_harm

RIFLES = N rifle -> rifles: {n}
RESOURCES = N [different/other] resource [DIFFERING] -> resources: {n}
COST = [you] [may] PAY (RIFLES [and RESOURCES] | RESOURCES [and RIFLES])
BARGAIN = COST (to | ,) DEEDS | (COST | trade/exchange (RIFLES | RESOURCES)) [in exchange] for SHORT::deeds
    (and SHORT::deeds)*
BARGAIN = [you] [may] PAY PRICED::deeds (and PRICED::deeds)* (to DEEDS | for BOUGHT::deeds) <cost=2>
    | DEEDS <cost=1>
PRICED = PAID <verb=pay>
BOUGHT = GOT <verb=gain>
FATE = [then] (discard (this card | it) <fate=discard> | flip (this card | it) [face down] <fate=flip>)
    [after use | afterward] | (1 use [only] | single use | once per/a game) <fate=discard>
    | once per/a/EACH year <fate=flip>
USE_IT = use (it | this card)
LOWER_HALF = [HEADING [,]] [FATE ,/.] [USE_IT ADJUNCT .] (BARGAIN
    & ADJUNCT*) (. [then] DEEDS)* [. USE_IT ADJUNCT] [(. | [,] [and]) FATE]
"""
