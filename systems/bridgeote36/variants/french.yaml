# yaml-language-server: $schema=../../sheet.schema.json
# The texts that the system for four does not have.
translate:
  fr:
    # Proposals
    No trouble in {x}, with {best(x)} and {second(x)} in {length(x)} cards: >-
      Pas de problème à {x}, avec {best(x)} et {second(x)} dans {length(x)} cartes
    Proposes {x}, with {best(x)} in {fair_length} cards or more: >-
      Propose {x}, avec {best(x)} dans {fair_length} cartes au moins
    Proposes {x}, with {best(x)} and {second(x)} in {fair_length - 1} cards: >-
      Propose {x}, avec {best(x)} et {second(x)} dans {fair_length - 1} cartes
    Calls {best(x)} of {x}, with {second(x)} in {calling_length} cards or more: >-
      Appelle {best(x)} de {x}, avec {second(x)} dans {calling_length} cartes au moins
    A réveil, with {second(x)} of {x} in {revival_length} cards or more: >-
      Un réveil, avec {second(x)} de {x} dans {revival_length} cartes au moins
    A suit that runs at Sans-Atout, from the ace and ten: >-
      Une couleur affranchie à Sans-Atout, par l'as et le dix

    # Answers
    Shows {second(x)} of {x}: Montre {second(x)} de {x}
    Shows {best(x)} of {x}, if partner has called it: Montre {best(x)} de {x}, si le partenaire l'a appelé
    Proposes Tout-Atout, with two jacks opposite partner's: >-
      Propose le Tout-Atout, avec deux valets en face de celui du partenaire

    # Closing
    I can make it by myself: Je peux le faire seul
    Calls the doubler, whose double lapses: Appelle le contreur, ce qui annule son contre
    Calls the partner with whom the contract was bid: Appelle le partenaire de la dernière enchère
    Calls the player who has shown the most for the contract: >-
      Appelle celui qui a montré le plus pour ce contrat

    # Titles of sections
    Completing the trumps: Compléter les atouts
    Changing the bid: Changer d'enchère
    Playing alone: Jouer seul
    Calling the doubler: Appeler le contreur
    Calling the partner of the last bid: Appeler le partenaire de la dernière enchère
    Calling a player who has shown cards: Appeler un joueur qui a montré des cartes
    Calling the likeliest player: Appeler le joueur le plus prometteur
    Answering a proposal without a master to show: Réponses à une proposition sans maître à montrer
    Raising our own contract: Monter notre propre contrat
    Leaving it there: En rester là
    Repeating a suit: Répéter une couleur
