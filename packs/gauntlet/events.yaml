# The game words what each choice gives, so the lines only set the scene.
statuses:
  - id: limp
    name: A limp
    description: You walk {+percent}% slower.
    icon: status_slow
    modifiers: [{ of: walk_speed, percent: 88 }]
  - id: short-of-blood
    name: Short of blood
    description: Your stamina returns {+percent}% more slowly.
    icon: status_bleed
    modifiers: [{ of: stamina_return, percent: 70 }]
  - id: well-fed
    name: Well fed
    description: You have {add} more health.
    icon: status_mend
    modifiers: [{ of: max_hp, add: 10 }]
  - id: good-advice
    name: Good advice
    description: Your finisher deals {+percent}% more damage.
    icon: status_boost
    modifiers: [{ of: damage_dealt, percent: 140, if: { blow: [finisher] } }]

gauntlet:
  events:
    - id: toll
      name: The toll
      icon: heat_lean_purse
      lines: [A rope lies across the road., The man beside it explains that it is usually higher.]
      choices:
        - { name: Pay him, price: 20, gives: { opinion: 16 }, text: He writes you a receipt. He has waited years to. }
        - { name: Step over it, gives: { opinion: -8 }, text: He takes a note of your height. }
        - { name: Take the takings, gives: { coins: 45, opinion: -16, fight: fight }, text: He turns out to have colleagues. }
    - id: well
      name: The wishing well
      icon: relic_wishbone
      lines: [A sign says that all wishes are considered., The bottom glitters with unsuccessful applications.]
      choices:
        - { name: Make a wish, price: 25, chance: 65, gives: { boon: rare }, text: Somebody was listening., failure_text: Your wish is important to the well. }
        - name: Climb down
          chance: 60
          gives: { coins: 70 }
          text: You come up rich in other people's hopes.
          failure: { coins: 20, statuses: [limp] }
          failure_text: The last rung was also a wish.
        - { name: Just drink, gives: { health_percent: 10 }, text: It tastes of pennies. }
    - id: lamp
      name: The unlit lamp
      icon: boon_lamp_oil
      lines: ["One lamp on the road is out, and a tall figure is looking at it.", It has run out of oil. It asks what you run on.]
      choices:
        - { name: Roll up a sleeve, gives: { health_percent: -18, boon: rare, patron: lamplighter }, text: It burns a cheerful red. }
        - { name: Buy it some oil, price: 35, gives: { boon: common, patron: lamplighter }, text: It seems a little disappointed. }
        - { name: Walk on in the dark, text: You find the ditch without help. }
    - id: hedge
      name: The hedge
      icon: boon_seedling
      lines: [The hedge has grown over a knight., He says that he is fine and that it is mostly decorative.]
      choices:
        - { name: Cut him out, gives: { health_percent: -12, relics: 2 }, text: "He gives you what he came for, and goes home." }
        - { name: Water the hedge, gives: { boon: common, patron: briar, opinion: -12 }, text: The hedge will remember this. So will he. }
    - id: three-cups
      name: Three cups
      icon: boon_loaded_dice
      lines: ["A table, three cups, and a smile with too many cards in it.", There is certainly a pea.]
      choices:
        - { name: Play for coins, price: 30, chance: 50, gives: { coins: 90 }, text: She looks as surprised as you., failure_text: There was a pea. It was elsewhere. }
        - name: Play for blood
          chance: 60
          gives: { boon: rare, patron: dealer }
          text: She pays at once. It is bad for business not to.
          failure: { health_percent: -20 }
          failure_text: She takes it in small change.
        - { name: Warn the queue, gives: { opinion: 10 }, text: "They thank you, and keep their places." }
    - id: pond
      name: The pond
      icon: boon_ripples
      lines: [A heron is standing in a pond., After an hour it becomes clear that this is a lesson.]
      choices:
        - { name: Stand in the pond, gives: { health_percent: -10, boon: common, patron: heron }, text: By dawn you have understood. You have also caught a cold. }
        - { name: Practise on the bank, gives: { improve_boon: true }, text: It does not look at you. This is praise. }
        - { name: Catch its fish, gives: { health_percent: 20 }, text: The lesson is delicious. }
    - id: low-tide
      name: Low tide
      icon: boon_wrecker
      lines: ["The water has gone out a long way, and left a chest.", It is the sort of quiet that is taking a run-up.]
      choices:
        - name: Run for the chest
          chance: 60
          gives: { relics: 2 }
          text: You get back with a whole step to spare.
          failure: { health_percent: -22 }
          failure_text: You are returned a little way up the coast.
        - { name: Throw it a coin, price: 30, gives: { boon: common, patron: undertow }, text: The sea keeps the change. }
        - { name: Pick mussels, gives: { health_percent: 12 }, text: Nobody writes songs about this. }
    - id: surgeon
      name: The barber
      icon: relic_snake_oil
      needs: { health_below_percent: 70 }
      lines: [He does hair and surgery., He has the one pair of scissors.]
      choices:
        - { name: Pay for the surgery, price: 35, gives: { health_percent: 45 }, text: He throws in the fringe. }
        - { name: Let the apprentice try, chance: 65, gives: { health_percent: 35 }, text: She has a gift., failure: { health_percent: -8 }, failure_text: She has learnt a great deal. }
        - { name: Say that it is a scratch, text: He says that they all say that. }
    - id: collector
      name: The collector
      icon: relic_red_vial
      lines: [A pale gentleman is buying blood., He stresses that it is for a friend.]
      choices:
        - { name: Sell a cup, gives: { health_percent: -15, coins: 65 }, text: His friend finds it a little sharp. }
        - { name: Open an account, gives: { statuses: [short-of-blood], relics: 3 }, text: He lets you choose from the cabinet. }
        - { name: Mention the sunrise, gives: { opinion: 8 }, text: The village sleeps with its windows open. }
    - id: old-master
      name: The old master
      icon: relic_whetstone
      lines: [She was the finest blade of her day., "She can tell you which day, if you have a minute."]
      choices:
        - { name: Spar with her, gives: { health_percent: -12, improve_boon: true }, text: You learn a lot from the floor. }
        - { name: Hear the whole story, gives: { statuses: [good-advice] }, text: "It was a Tuesday, and the trick is to follow through." }
    - id: wren
      name: The lamp keeper
      icon: boon_moth
      lines: [Wren is sitting on a milestone with her bag packed., She says that she has seen how you look after yourself.]
      choices:
        - { name: Pay her wages, price: 60, gives: { companion: wren }, text: She has already drawn up a list. }
        - { name: Let her see to that cut, gives: { health_percent: 20 }, text: She tuts in time with the stitches. }
    - id: challenge
      name: The challenge
      icon: relic_gauntlet
      lines: [Somebody large has nailed a challenge to a tree., It is addressed to the occupier.]
      choices:
        - { name: Accept, gives: { fight: elite, opinion: 8 }, text: The tree turns out to have been hiding him. }
        - { name: Correct the spelling, gives: { coins: 15, opinion: -6 }, text: You keep the nail. It is silver. }
    - id: deserter
      name: The deserter
      icon: relic_powder_keg
      lines: [One of theirs is hiding in a barrel., He says that he is herring.]
      choices:
        - { name: Agree that he is herring, gives: { opinion: 18 }, text: Word gets round the barrels. }
        - { name: Sell him as herring, gives: { coins: 55, opinion: -20 }, text: He fetches a good price by weight. }
    - id: supper
      name: A place at the fire
      icon: node_rest
      needs: { opinion_at_least: 8 }
      lines: [Some people whom you did not kill are having supper., They shuffle up.]
      choices:
        - { name: Eat, gives: { health_percent: 25, statuses: [well-fed] }, text: Nobody brings up work. }
        - { name: Ask what they have found lately, gives: { relics: 2, opinion: -8 }, text: "They hand it over, and shuffle back." }
    - id: widows
      name: The committee
      icon: relic_black_candle
      needs: { opinion_at_most: -10 }
      lines: [The families of those you cut down have formed a committee., You are the only item.]
      choices:
        - { name: Pay for the funerals, price: 40, gives: { opinion: 30 }, text: The motion is carried. }
        - { name: Dig the graves yourself, gives: { health_percent: -12, opinion: 20 }, text: It is minuted that you sweated. }
        - { name: Raise any other business, gives: { fight: elite, opinion: -10 }, text: The treasurer takes off his coat. }
    - id: pantry
      name: The pantry
      icon: relic_cheese
      needs: { worlds: [gatehouse] }
      lines: ["Behind a door marked NOT CHEESE, something has been ripening since the siege."]
      choices:
        - { name: Take it with you, gives: { relic: cheese, opinion: -10 }, text: People will know that you are coming. }
        - { name: Eat the edges, gives: { health_percent: 25 }, text: It puts up less of a fight than you feared. }
    - id: ring
      name: The toadstool ring
      icon: weapon_cap
      needs: { worlds: [fantasy] }
      lines: [Small voices invite you to dance., They say that it will only take a minute of your time.]
      choices:
        - { name: Dance, gives: { boon: rare, statuses: [limp] }, text: It was one of their minutes. }
        - { name: Fry the ring, gives: { health_percent: 25, opinion: -12 }, text: The voices say some very small words. }
    - id: tea
      name: The tea house
      icon: relic_tea_bowl
      needs: { worlds: [ronin] }
      lines: [The ceremony takes four hours., There is about a mouthful.]
      choices:
        - { name: Sit through it, gives: { health_percent: 15, opinion: 12 }, text: It was a very good mouthful. }
        - { name: Leave with the bowl, gives: { relic: tea-bowl, opinion: -22 }, text: Nobody says anything. It is devastating. }
    - id: map
      name: The treasure map
      icon: relic_compass
      needs: { worlds: [pirate] }
      lines: [A sailor will sell you the only map to the treasure., He has a stack of them.]
      choices:
        - { name: Buy one, price: 25, chance: 60, gives: { relics: 3 }, text: Nobody else had thought to try it., failure_text: There is a queue at the hole. }
        - { name: Sell spades, gives: { coins: 35, opinion: -6 }, text: So that is where the treasure was. }
    - id: election
      name: Polling day
      icon: relic_tin_star
      needs: { worlds: [weird-west] }
      lines: [The cemetery is being canvassed., Both candidates would like a word with anyone who can still hold a pen.]
      choices:
        - { name: Sell your vote twice, gives: { coins: 50, opinion: -12 }, text: It is the lowest turnout of anyone there. }
        - { name: Stand for sheriff, gives: { relic: tin-star, fight: fight }, text: You win. The recount is armed. }
