import { defaultScale as scale } from "@/lib/domain/rating";
import { type BothOrders, type OrderEffects, orderEffects } from "@/lib/stats/order-effects";
import { type AskedTwice, type RepeatAgreement, repeatAgreement } from "@/lib/stats/repeat-agreement";
import { type TrialDifference, type TwiceJudged, trialDifference } from "@/lib/stats/trial-difference";
import { type JudgedOutput, type TrialFigures, trialFigures } from "@/lib/stats/trial-figures";

export const figuresOf = (outputs: JudgedOutput[]): TrialFigures => trialFigures(outputs, { scale });

export const differenceOf = (outputs: TwiceJudged[]): TrialDifference => trialDifference(outputs, { scale });

export const repeatsOf = (outputs: AskedTwice[]): RepeatAgreement => repeatAgreement(outputs);

export const ordersOf = (pairs: BothOrders[]): OrderEffects => orderEffects(pairs);
