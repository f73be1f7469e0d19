# yaml-language-server: $schema=../../sheet.schema.json
# The texts that the system for four does not have.
translate:
  fr:
    The last word: Le dernier mot

    # Proposals
    No trouble in {x}, with {best(x)} and {second(x)} in {solid_length} cards or more:
      Pas de problème à {x}, avec {best(x)} et {second(x)} {ordinal(solid_length)}s au moins
    Proposes {x}, with {best(x)} in {fair_length} cards or more:
      J'ai {best(x)} de {x} {ordinal(fair_length)} au moins
    Proposes {x}, with {best(x)} and {second(x)} in {fair_length - 1} cards:
      J'ai {best(x)} et {second(x)} de {x} {ordinal(fair_length - 1)}s
    Calls {best(x)} of {x}, with {second(x)} in {calling_length} cards or more:
      J'appelle {best(x)} de {x}, avec {second(x)} {ordinal(calling_length)} au moins
    A réveil, with {second(x)} of {x} in {revival_length} cards or more:
      Réveil, avec {second(x)} de {x} {ordinal(revival_length)} au moins
    All the {'best cards' if promoted(TA) else 'jacks'} not yet named, those of {unnamed(TA)}: >-
      J'ai {'toutes les maîtresses non nommées' if promoted(TA) else 'tous les valets non nommés'},
      à {unnamed(TA)}
    All the {'best cards' if promoted(SA) else 'aces'} not yet named, those of {unnamed(SA)}: >-
      J'ai {'toutes les maîtresses non nommées' if promoted(SA) else 'tous les as non nommés'},
      à {unnamed(SA)}
    A suit that runs at Sans-Atout, from the ace and ten:
      Une couleur affranchie à Sans-Atout, par l'as et le dix

    # Answers
    Shows {second(x)} of {x}: J'ai {second(x)} de {x}
    Shows {best(x)} of {x}: J'ai {best(x)} de {x}
    Shows {best(x)} of {x}, if partner has called it: J'ai {best(x)} de {x}, si mon partenaire l'a appelé
    Long {x} with ruffs, but not {second(x)}: Beau soutien à {x} et des coupes, sans {second(x)}
    Two {x} or more and side aces, but not {second(x)}:
      Soutien second au moins à {x} et des as à côté, sans {second(x)}
    Proposes Tout-Atout, with two jacks opposite partner's:
      Proposition de Tout-Atout, avec deux valets en face de celui du partenaire

    # Closing
    I can make it by myself: Je peux le faire seul
    Calls the doubler, whose double lapses: J'appelle le contreur, ce qui annule son contre
    Calls the partner with whom the contract was bid: J'appelle le partenaire de la dernière enchère
    Calls the player who has shown the most for the contract: >-
      J'appelle celui qui a montré le plus pour ce contrat

    # Titles of sections
    Completing the trumps: Compléter les atouts
    Changing the bid: Changer d'enchère
    Playing alone: Jouer seul
    Calling the doubler: Appeler le contreur
    Calling the partner of the last bid: Appeler le partenaire de la dernière enchère
    Calling a player who has shown cards: Appeler un joueur qui a montré des cartes
    Calling the likeliest player: Appeler le joueur le plus prometteur
    Answering a proposal without a master to show:
      Réponses à une proposition sans carte maîtresse à annoncer
    Raising our own contract: Monter notre propre contrat
    Leaving it there: En rester là
    Repeating a suit: Répéter une couleur
