// A heading and an explanation for each kind of finding that the library has.

import { phrases } from "../state/language.ts";

type Kinds = Record<string, [heading: string, explanation: string]>;

const ENGLISH = {
  example: ["Examples that go wrong", "A hand that is given as an example does not do what it should."],
  swallowed: [
    "Calls that your rules crowd out",
    "Your rules come first, and take nearly all the hands for another call of the base system.",
  ],
  outranked: [
    "Hands that the base system takes first",
    "Many hands that fit your rule make another call, by a rule that comes before it.",
  ],
  forcing: ["Forcing calls that partner can pass", "Some hands have no answer to a forcing call, and so they pass."],
  left_in: ["Artificial calls that can be left in", "A bid that does not offer to play there becomes the contract."],
  unanswered: ["Artificial calls with no answer", "No rule tells partner what to do next."],
  untrue: ["Explanations that are not true", "A hand makes the call without the points or the cards that it promises."],
  conflict: ["Conventions that conflict", "Two conventions use the same call in the same auction."],
  two_meanings: ["Calls with two meanings", "Two rules make the same call, and partner cannot tell which is meant."],
  definition: ["Definitions that change nothing", "No rule uses this definition."],
  never_fires: ["Rules that were never used", "No hand that was tried made its call by this rule."],
  gap: ["Hands that no rule covers", "The system does not say what these hands do, so they pass or bid naturally."],
} satisfies Kinds;

const FRENCH: Record<keyof typeof ENGLISH, Kinds[string]> = {
  example: ["Exemples démentis", "Une main donnée en exemple ne fait pas ce qui est prévu."],
  swallowed: [
    "Enchères évincées par vos règles",
    "Vos règles passent en premier, et prennent presque toutes les mains d’une autre enchère du système de base.",
  ],
  outranked: [
    "Mains que le système de base prend d’abord",
    "Beaucoup de mains qui conviennent à votre règle font une autre enchère, par une règle placée avant elle.",
  ],
  forcing: [
    "Enchères forcing sur lesquelles le partenaire passe",
    "Certaines mains n’ont pas de réponse à une enchère forcing, et passent donc.",
  ],
  left_in: [
    "Enchères artificielles qui restent le contrat",
    "Une enchère qui ne propose pas de jouer dans sa couleur devient le contrat final.",
  ],
  unanswered: ["Enchères artificielles sans réponse", "Aucune règle ne dit au partenaire ce qu’il doit faire ensuite."],
  untrue: ["Explications inexactes", "Une main fait l’enchère sans avoir les points ou les cartes annoncés."],
  conflict: ["Conventions incompatibles", "Deux conventions emploient la même enchère dans la même séquence."],
  two_meanings: [
    "Enchères à double sens",
    "Deux règles font la même enchère, et le partenaire ne peut pas savoir de laquelle il s’agit.",
  ],
  definition: ["Définitions sans effet", "Aucune règle n’utilise cette définition."],
  never_fires: ["Règles qui n’ont jamais servi", "Aucune des mains essayées n’a enchéri par cette règle."],
  gap: [
    "Mains qu’aucune règle ne prévoit",
    "Le système ne dit pas ce que font ces mains : elles passent, ou enchérissent au naturel.",
  ],
};

export const useKinds = phrases<Kinds>(ENGLISH, FRENCH);
