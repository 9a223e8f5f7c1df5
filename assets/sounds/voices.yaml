# Each family's cries as it attacks, is hurt and dies. A throat is a buzz through two resonances,
# which make its vowel, and a little breath. Last come the stings of any boss.
format: 1
sounds:
  # a man
  voice_man_attack:
    level: 0.34
    vary: 0.06
    layers:
      - { wave: saw, pitch: [135, 169], band_pass: [650, 780], resonance: 5, attack: 0.025, hold: 0.08, decay: 0.16, vibrato: [23, 0.015] }
      - { wave: saw, pitch: [135, 169], band_pass: [1250, 1150], resonance: 7, attack: 0.025, hold: 0.08, decay: 0.16, gain: 0.7, vibrato: [23, 0.015] }
      - { wave: noise, band_pass: 1700, resonance: 2, attack: 0.025, hold: 0.08, decay: 0.16, gain: 0.12 }
  voice_man_hurt:
    level: 0.34
    vary: 0.06
    layers:
      - { wave: saw, pitch: [200, 135], band_pass: [560, 400], resonance: 5, attack: 0.01, hold: 0.03, decay: 0.17, vibrato: [23, 0.015] }
      - { wave: saw, pitch: [200, 135], band_pass: [1500, 1000], resonance: 7, attack: 0.01, hold: 0.03, decay: 0.17, gain: 0.7, vibrato: [23, 0.015] }
      - { wave: noise, band_pass: 1700, resonance: 2, attack: 0.01, hold: 0.03, decay: 0.17, gain: 0.12 }
  voice_man_death:
    level: 0.39
    layers:
      - { wave: saw, pitch: [196, 81], band_pass: [780, 380], resonance: 5, attack: 0.03, hold: 0.25, decay: 0.55, vibrato: [23, 0.015] }
      - { wave: saw, pitch: [196, 81], band_pass: [1200, 750], resonance: 7, attack: 0.03, hold: 0.25, decay: 0.55, gain: 0.7, vibrato: [23, 0.015] }
      - { wave: noise, band_pass: 1700, resonance: 2, attack: 0.03, hold: 0.25, decay: 0.55, gain: 0.12 }
  # an old soldier
  voice_gruff_attack:
    level: 0.34
    vary: 0.06
    layers:
      - { wave: saw, pitch: [92, 115], band_pass: [570, 685], resonance: 5, attack: 0.025, hold: 0.08, decay: 0.16, tremolo: [34, 0.6] }
      - { wave: saw, pitch: [92, 115], band_pass: [1100, 1010], resonance: 7, attack: 0.025, hold: 0.08, decay: 0.16, gain: 0.7, tremolo: [34, 0.6] }
      - { wave: noise, band_pass: 1495, resonance: 2, attack: 0.025, hold: 0.08, decay: 0.16, gain: 0.18 }
  voice_gruff_hurt:
    level: 0.34
    vary: 0.06
    layers:
      - { wave: saw, pitch: [138, 92], band_pass: [495, 350], resonance: 5, attack: 0.01, hold: 0.03, decay: 0.17, tremolo: [34, 0.6] }
      - { wave: saw, pitch: [138, 92], band_pass: [1320, 880], resonance: 7, attack: 0.01, hold: 0.03, decay: 0.17, gain: 0.7, tremolo: [34, 0.6] }
      - { wave: noise, band_pass: 1495, resonance: 2, attack: 0.01, hold: 0.03, decay: 0.17, gain: 0.18 }
  voice_gruff_death:
    level: 0.39
    layers:
      - { wave: saw, pitch: [133, 55], band_pass: [685, 335], resonance: 5, attack: 0.03, hold: 0.25, decay: 0.55, tremolo: [34, 0.6] }
      - { wave: saw, pitch: [133, 55], band_pass: [1055, 660], resonance: 7, attack: 0.03, hold: 0.25, decay: 0.55, gain: 0.7, tremolo: [34, 0.6] }
      - { wave: noise, band_pass: 1495, resonance: 2, attack: 0.03, hold: 0.25, decay: 0.55, gain: 0.18 }
  # a woman
  voice_woman_attack:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: saw, pitch: [255, 320], band_pass: [810, 975], resonance: 5, attack: 0.025, hold: 0.08, decay: 0.16, vibrato: [19, 0.012] }
      - { wave: saw, pitch: [255, 320], band_pass: [1560, 1440], resonance: 7, attack: 0.025, hold: 0.08, decay: 0.16, gain: 0.7, vibrato: [19, 0.012] }
      - { wave: noise, band_pass: 2125, resonance: 2, attack: 0.025, hold: 0.08, decay: 0.16, gain: 0.14 }
  voice_woman_hurt:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: saw, pitch: [380, 255], band_pass: [700, 500], resonance: 5, attack: 0.01, hold: 0.03, decay: 0.17, vibrato: [19, 0.012] }
      - { wave: saw, pitch: [380, 255], band_pass: [1875, 1250], resonance: 7, attack: 0.01, hold: 0.03, decay: 0.17, gain: 0.7, vibrato: [19, 0.012] }
      - { wave: noise, band_pass: 2125, resonance: 2, attack: 0.01, hold: 0.03, decay: 0.17, gain: 0.14 }
  voice_woman_death:
    level: 0.28
    layers:
      - { wave: saw, pitch: [370, 153], band_pass: [975, 475], resonance: 5, attack: 0.03, hold: 0.25, decay: 0.55, vibrato: [19, 0.012] }
      - { wave: saw, pitch: [370, 153], band_pass: [1500, 940], resonance: 7, attack: 0.03, hold: 0.25, decay: 0.55, gain: 0.7, vibrato: [19, 0.012] }
      - { wave: noise, band_pass: 2125, resonance: 2, attack: 0.03, hold: 0.25, decay: 0.55, gain: 0.14 }
  # something very large
  voice_brute_attack:
    level: 0.44
    vary: 0.06
    layers:
      - { wave: saw, pitch: [62, 78], band_pass: [390, 470], resonance: 5, attack: 0.025, hold: 0.12, decay: 0.24, drive: 3, tremolo: [26, 0.7] }
      - { wave: saw, pitch: [62, 78], band_pass: [750, 690], resonance: 7, attack: 0.025, hold: 0.12, decay: 0.24, gain: 0.7, drive: 3, tremolo: [26, 0.7] }
      - { wave: noise, band_pass: 1020, resonance: 2, attack: 0.025, hold: 0.12, decay: 0.24, gain: 0.3 }
  voice_brute_hurt:
    level: 0.44
    vary: 0.06
    layers:
      - { wave: saw, pitch: [93, 62], band_pass: [335, 240], resonance: 5, attack: 0.01, hold: 0.04, decay: 0.26, drive: 3, tremolo: [26, 0.7] }
      - { wave: saw, pitch: [93, 62], band_pass: [900, 600], resonance: 7, attack: 0.01, hold: 0.04, decay: 0.26, gain: 0.7, drive: 3, tremolo: [26, 0.7] }
      - { wave: noise, band_pass: 1020, resonance: 2, attack: 0.01, hold: 0.04, decay: 0.26, gain: 0.3 }
  voice_brute_death:
    level: 0.51
    layers:
      - { wave: saw, pitch: [90, 37], band_pass: [470, 230], resonance: 5, attack: 0.03, hold: 0.38, decay: 0.83, drive: 3, tremolo: [26, 0.7] }
      - { wave: saw, pitch: [90, 37], band_pass: [720, 450], resonance: 7, attack: 0.03, hold: 0.38, decay: 0.83, gain: 0.7, drive: 3, tremolo: [26, 0.7] }
      - { wave: noise, band_pass: 1020, resonance: 2, attack: 0.03, hold: 0.38, decay: 0.83, gain: 0.3 }
  # small, nasal and shaky
  voice_goblin_attack:
    level: 0.27
    vary: 0.06
    layers:
      - { wave: saw, pitch: [390, 490], band_pass: [1235, 1480], resonance: 5, attack: 0.025, hold: 0.06, decay: 0.12, vibrato: [17, 0.07] }
      - { wave: saw, pitch: [390, 490], band_pass: [2375, 2185], resonance: 7, attack: 0.025, hold: 0.06, decay: 0.12, gain: 0.7, vibrato: [17, 0.07] }
      - { wave: noise, band_pass: 3230, resonance: 2, attack: 0.025, hold: 0.06, decay: 0.12, gain: 0.1 }
  voice_goblin_hurt:
    level: 0.27
    vary: 0.06
    layers:
      - { wave: saw, pitch: [585, 390], band_pass: [1065, 760], resonance: 5, attack: 0.01, hold: 0.02, decay: 0.13, vibrato: [17, 0.07] }
      - { wave: saw, pitch: [585, 390], band_pass: [2850, 1900], resonance: 7, attack: 0.01, hold: 0.02, decay: 0.13, gain: 0.7, vibrato: [17, 0.07] }
      - { wave: noise, band_pass: 3230, resonance: 2, attack: 0.01, hold: 0.02, decay: 0.13, gain: 0.1 }
  voice_goblin_death:
    level: 0.31
    layers:
      - { wave: saw, pitch: [565, 235], band_pass: [1480, 720], resonance: 5, attack: 0.03, hold: 0.19, decay: 0.41, vibrato: [17, 0.07] }
      - { wave: saw, pitch: [565, 235], band_pass: [2280, 1425], resonance: 7, attack: 0.03, hold: 0.19, decay: 0.41, gain: 0.7, vibrato: [17, 0.07] }
      - { wave: noise, band_pass: 3230, resonance: 2, attack: 0.03, hold: 0.19, decay: 0.41, gain: 0.1 }
  # a deep voice in a high hall
  voice_king_attack:
    level: 0.44
    vary: 0.06
    reverb: 0.4
    layers:
      - { wave: saw, pitch: [78, 98], band_pass: [495, 595], resonance: 5, attack: 0.025, hold: 0.14, decay: 0.27, drive: 1, vibrato: [6, 0.02] }
      - { wave: saw, pitch: [78, 98], band_pass: [950, 875], resonance: 7, attack: 0.025, hold: 0.14, decay: 0.27, gain: 0.7, drive: 1, vibrato: [6, 0.02] }
      - { wave: noise, band_pass: 1290, resonance: 2, attack: 0.025, hold: 0.14, decay: 0.27, gain: 0.1 }
  voice_king_hurt:
    level: 0.44
    vary: 0.06
    reverb: 0.4
    layers:
      - { wave: saw, pitch: [117, 78], band_pass: [425, 305], resonance: 5, attack: 0.01, hold: 0.05, decay: 0.29, drive: 1, vibrato: [6, 0.02] }
      - { wave: saw, pitch: [117, 78], band_pass: [1140, 760], resonance: 7, attack: 0.01, hold: 0.05, decay: 0.29, gain: 0.7, drive: 1, vibrato: [6, 0.02] }
      - { wave: noise, band_pass: 1290, resonance: 2, attack: 0.01, hold: 0.05, decay: 0.29, gain: 0.1 }
  voice_king_death:
    level: 0.51
    reverb: 0.4
    layers:
      - { wave: saw, pitch: [113, 47], band_pass: [595, 290], resonance: 5, attack: 0.03, hold: 0.42, decay: 0.94, drive: 1, vibrato: [6, 0.02] }
      - { wave: saw, pitch: [113, 47], band_pass: [910, 570], resonance: 7, attack: 0.03, hold: 0.42, decay: 0.94, gain: 0.7, drive: 1, vibrato: [6, 0.02] }
      - { wave: noise, band_pass: 1290, resonance: 2, attack: 0.03, hold: 0.42, decay: 0.94, gain: 0.1 }
  # a snarl, a yelp and a howl
  voice_wolf_attack:
    level: 0.44
    vary: 0.06
    layers:
      - { wave: saw, pitch: [95, 150], band_pass: [500, 1100], resonance: 3, drive: 4, attack: 0.04, hold: 0.12, decay: 0.12, tremolo: [41, 0.9] }
      - { wave: noise, band_pass: 2200, attack: 0.1, decay: 0.14, tremolo: [41, 0.9], gain: 0.4 }
  voice_wolf_hurt:
    level: 0.28
    vary: 0.06
    layers:
      - { wave: triangle, pitch: [700, 1250], attack: 0.01, decay: 0.06 }
      - { wave: triangle, pitch: [1250, 620], at: 0.04, attack: 0.01, decay: 0.17 }
  voice_wolf_death:
    level: 0.17
    layers:
      - { wave: triangle, pitch: [520, 760], attack: 0.06, hold: 0.06, decay: 0.1 }
      - { wave: triangle, pitch: [760, 330], at: 0.14, attack: 0.04, hold: 0.3, decay: 0.6, vibrato: [7, 0.02] }
  # a snort and a bellow
  voice_bull_attack:
    level: 0.42
    vary: 0.06
    layers:
      - { wave: noise, band_pass: [1100, 500], resonance: 2, attack: 0.01, decay: 0.14, tremolo: [55, 0.7] }
      - { wave: saw, pitch: [85, 118], low_pass: [300, 750], resonance: 4, at: 0.1, attack: 0.06, hold: 0.15, decay: 0.2 }
  voice_bull_hurt:
    level: 0.42
    vary: 0.06
    layers:
      - { wave: saw, pitch: [175, 105], low_pass: [900, 300], resonance: 4, drive: 2, attack: 0.03, hold: 0.1, decay: 0.22 }
  voice_bull_death:
    level: 0.36
    layers:
      - { wave: saw, pitch: [150, 52], low_pass: [900, 180], resonance: 4, drive: 2, attack: 0.08, hold: 0.45, decay: 0.7, tremolo: [18, 0.4] }
      - { wave: noise, band_pass: [700, 300], at: 0.8, attack: 0.1, decay: 0.5, gain: 0.5 }
  # wings and chitter
  voice_insect_attack:
    level: 0.36
    vary: 0.06
    layers:
      - { wave: saw, pitch: [210, 330], band_pass: 3000, resonance: 2, attack: 0.04, hold: 0.1, decay: 0.1, tremolo: [62, 0.8] }
  voice_insect_hurt:
    level: 0.22
    vary: 0.06
    layers:
      - { wave: square, pitch: [3400, 2500], low_pass: 5000, hold: 0.05, decay: 0.1, tremolo: [48, 1] }
  voice_insect_death:
    level: 0.25
    layers:
      - { wave: saw, pitch: [340, 60], band_pass: [3200, 1200], resonance: 2, hold: 0.2, decay: 0.45, tremolo: [21, 0.9] }
  # pincers and froth
  voice_crab_attack:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: saw, pitch: [17, 26], band_pass: 2300, resonance: 14, hold: 0.2, decay: 0.05 }
  voice_crab_hurt:
    level: 0.26
    vary: 0.06
    layers:
      - { wave: crackle, pitch: 110, band_pass: [700, 1500], resonance: 22, hold: 0.1, decay: 0.14 }
  voice_crab_death:
    level: 0.3
    layers:
      - { wave: crackle, pitch: [140, 14], band_pass: [1300, 450], resonance: 22, hold: 0.35, decay: 0.5 }
      - { wave: noise, high_pass: 5000, attack: 0.1, decay: 0.6, gain: 0.08 }
  # a moan with no breath in it
  voice_ghost_attack:
    level: 0.26
    reverb: 0.5
    layers:
      - { wave: sine, pitch: [290, 440], vibrato: [6, 0.03], attack: 0.14, decay: 0.35 }
      - { wave: triangle, pitch: [297, 452], vibrato: [7, 0.03], attack: 0.14, decay: 0.35, gain: 0.5 }
  voice_ghost_hurt:
    level: 0.26
    reverb: 0.5
    layers:
      - { wave: sine, pitch: [800, 560], vibrato: [6, 0.03], attack: 0.03, decay: 0.3 }
      - { wave: triangle, pitch: [850, 590], vibrato: [7, 0.03], attack: 0.03, decay: 0.3, gain: 0.5 }
  voice_ghost_death:
    level: 0.26
    reverb: 0.5
    layers:
      - { wave: sine, pitch: [700, 170], vibrato: [6, 0.03], attack: 0.1, hold: 0.3, decay: 0.9 }
      - { wave: triangle, pitch: [740, 176], vibrato: [7, 0.03], attack: 0.1, hold: 0.3, decay: 0.9, gain: 0.5 }
  # dry bones
  voice_rattle_attack:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: saw, pitch: [22, 34], band_pass: 1250, resonance: 16, hold: 0.16, decay: 0.1 }
      - { wave: noise, band_pass: 4200, resonance: 3, attack: 0.08, decay: 0.2, gain: 0.05 }
  voice_rattle_hurt:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: crackle, pitch: [160, 50], band_pass: 1900, resonance: 18, hold: 0.05, decay: 0.14 }
  voice_rattle_death:
    level: 0.36
    layers:
      - { wave: crackle, pitch: [120, 12], band_pass: 1600, resonance: 18, hold: 0.3, decay: 0.5 }
      - { wave: crackle, pitch: [60, 8], band_pass: 750, resonance: 18, at: 0.1, hold: 0.3, decay: 0.5 }

  # They are drums and gongs, which suit a theme in any key, and lie below most of the tells.
  boss_entrance: # three blows that quicken, and a gong
    level: 0.6
    reverb: 0.4
    tempo: 600
    tracks:
      - { play: taiko, notes: x . . x . x x }
      - { play: gong, notes: . . . . . . x, gain: 1.3 }
      - { play: crash_cymbal, notes: . . . . . . x, gain: 0.25 }
  boss_phase: # a roll that swells into a crash
    level: 0.45
    reverb: 0.35
    tempo: 600
    tracks:
      - { play: war_drum, step: 0.5, notes: o o o o o x x x . x }
      - { play: crash_cymbal, step: 0.5, notes: . . . . . . . . . x, gain: 0.6 }
  boss_death: # a gong, a long fall, and a heart that stops
    level: 0.8
    reverb: 0.5
    tempo: 300
    layers:
      - { wave: saw, pitch: [196, 41], low_pass: [1400, 120], resonance: 2, attack: 0.05, hold: 0.4, decay: 1.8, gain: 0.6 }
    tracks:
      - { play: gong, notes: x, gain: 1.4 }
      - { play: crash_cymbal, notes: x, gain: 0.4 }
      - { play: taiko, notes: x . . . x o . . . . o . }
