# The swing and the hit of each family of weapons, and the sound of each kind of body being struck.
# They are laid over the feedback contract's sound, which has the thump and the echo.
format: 1
sounds:
  weapon_blade_swing:
    level: 0.34
    vary: 0.09
    layers:
      - { wave: noise, band_pass: [2300, 700], resonance: 2.5, attack: 0.03, decay: 0.16 }
      - { wave: metal, pitch: [2100, 1900], attack: 0.03, decay: 0.14, gain: 0.05 }
  weapon_blade_hit: # a slice, and the steel rings
    level: 0.42
    vary: 0.06
    layers:
      - { wave: noise, band_pass: [3600, 1500], resonance: 3, decay: 0.13 }
      - { wave: metal, pitch: 1660, decay: 0.38, gain: 0.4 }
  weapon_light_blade_swing:
    level: 0.28
    vary: 0.1
    layers: [{ wave: noise, band_pass: [6500, 3000], resonance: 5, attack: 0.01, decay: 0.09 }]
  weapon_light_blade_hit: # a snick
    level: 0.36
    vary: 0.07
    layers:
      - { wave: noise, band_pass: [9000, 6500], resonance: 4, decay: 0.05 }
      - { wave: sine, pitch: 5900, decay: 0.11, gain: 0.3 }
  weapon_axe_swing:
    level: 0.4
    vary: 0.09
    layers: [{ wave: noise, band_pass: [1100, 280], resonance: 3, attack: 0.05, decay: 0.22, tremolo: [19, 0.5] }]
  weapon_axe_hit: # a chop, and it is wrenched out
    level: 0.55
    vary: 0.07
    layers:
      - { wave: square, pitch: [420, 250], band_pass: 850, resonance: 3, decay: 0.07 }
      - { wave: crackle, pitch: [1500, 200], band_pass: 1100, at: 0.06, decay: 0.2, gain: 1.2 }
  weapon_blunt_swing:
    level: 0.42
    vary: 0.09
    layers: [{ wave: noise, band_pass: [520, 140], resonance: 2, attack: 0.06, decay: 0.26 }]
  weapon_blunt_hit: # a dead weight
    level: 0.48
    vary: 0.07
    layers:
      - { wave: sine, pitch: [135, 60], decay: 0.3, drive: 3 }
      - { wave: noise, low_pass: [600, 150], decay: 0.16, gain: 1.5 }
  weapon_polearm_swing:
    level: 0.36
    vary: 0.08
    layers: [{ wave: noise, band_pass: [500, 1700], resonance: 6, attack: 0.07, decay: 0.14 }]
  weapon_polearm_hit: # a point, and the shaft shudders
    level: 0.46
    vary: 0.06
    layers:
      - { wave: noise, band_pass: 2400, resonance: 3, decay: 0.03 }
      - { wave: triangle, pitch: [250, 225], hold: 0.06, decay: 0.3, tremolo: [27, 0.8], gain: 0.7 }
  weapon_fist_swing:
    level: 0.26
    vary: 0.12
    layers: [{ wave: noise, band_pass: [900, 450], attack: 0.015, decay: 0.08 }]
  weapon_fist_hit: # a smack
    level: 0.5
    vary: 0.1
    layers:
      - { wave: noise, band_pass: 1700, resonance: 1.2, decay: 0.03, drive: 3 }
      - { wave: sine, pitch: [330, 170], decay: 0.06 }
  weapon_claw_swing:
    level: 0.3
    vary: 0.1
    layers: [{ wave: noise, band_pass: [3800, 1500], resonance: 3, attack: 0.02, hold: 0.04, decay: 0.1, tremolo: [32, 0.9] }]
  weapon_claw_hit: # three rips
    level: 0.42
    vary: 0.09
    layers:
      - { wave: crackle, pitch: 3000, band_pass: [4200, 2800], resonance: 2, decay: 0.07, gain: 0.6 }
      - { wave: crackle, pitch: 3000, band_pass: [3800, 2400], resonance: 2, at: 0.075, decay: 0.07 }
      - { wave: crackle, pitch: 3000, band_pass: [3400, 2000], resonance: 2, at: 0.15, decay: 0.12 }
  weapon_bite_swing:
    level: 0.3
    vary: 0.1
    layers:
      - { wave: noise, band_pass: [600, 1500], resonance: 3, attack: 0.06, decay: 0.04 }
      - { wave: sine, pitch: [1500, 1100], at: 0.09, decay: 0.02 }
  weapon_bite_hit: # teeth meet, and grind
    level: 0.48
    vary: 0.09
    layers:
      - { wave: square, pitch: [1100, 800], decay: 0.015, gain: 0.5 }
      - { wave: saw, pitch: [60, 42], band_pass: [560, 420], resonance: 6, at: 0.04, attack: 0.03, hold: 0.12, decay: 0.12, gain: 2 }
  weapon_bow_swing:
    level: 0.48
    vary: 0.06
    layers:
      - { wave: pluck, pitch: 147, low_pass: 2600, decay: 0.22 }
      - { wave: noise, band_pass: [5200, 2000], resonance: 5, attack: 0.02, decay: 0.26, gain: 0.8 }
  weapon_bow_hit: # a thock, and the arrow quivers
    level: 0.44
    vary: 0.07
    layers:
      - { wave: sine, pitch: [620, 480], decay: 0.05 }
      - { wave: triangle, pitch: 520, at: 0.02, decay: 0.2, tremolo: [44, 1], gain: 0.35 }
  weapon_gun_swing:
    level: 0.7
    vary: 0.05
    reverb: 0.25
    layers:
      - { wave: noise, high_pass: 1800, decay: 0.03, drive: 4 }
      - { wave: noise, low_pass: [4200, 220], decay: 0.3, gain: 1.7, drive: 2 }
      - { wave: sine, pitch: [180, 48], decay: 0.16, drive: 3 }
  weapon_gun_hit: # a slap, and a whine
    level: 0.2
    vary: 0.1
    layers:
      - { wave: noise, high_pass: 2000, decay: 0.015, drive: 3, gain: 0.6 }
      - { wave: sine, pitch: [2000, 750], attack: 0.05, hold: 0.08, decay: 0.2, gain: 0.6 }
  weapon_thrown_swing:
    level: 0.32
    vary: 0.1
    layers: [{ wave: noise, band_pass: [1700, 1000], resonance: 4, attack: 0.02, hold: 0.1, decay: 0.22, tremolo: [15, 1] }]
  weapon_thrown_hit: # a knock, and it falls to the floor
    level: 0.44
    vary: 0.09
    layers:
      - { wave: triangle, pitch: [1000, 820], decay: 0.05 }
      - { wave: metal, pitch: 1250, at: 0.235, decay: 0.08, gain: 0.8 }
      - { wave: metal, pitch: 1330, at: 0.33, decay: 0.1, gain: 0.4 }
  weapon_magic_swing:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: triangle, pitch: [900, 330], vibrato: [31, 0.08], attack: 0.03, decay: 0.3 }
      - { wave: noise, band_pass: [6000, 2500], resonance: 8, attack: 0.04, decay: 0.25, gain: 0.6 }
  weapon_magic_hit: # a fizz that blooms
    level: 0.4
    vary: 0.05
    layers:
      - { wave: sine, pitch: [300, 1100], vibrato: [47, 0.15], decay: 0.14, gain: 0.6 }
      - { wave: crackle, pitch: [2500, 200], band_pass: 7000, resonance: 8, attack: 0.1, hold: 0.1, decay: 0.3 }

  body_flesh:
    level: 0.4
    vary: 0.1
    layers: [{ wave: noise, band_pass: [620, 240], resonance: 4, decay: 0.12 }]
  body_metal:
    level: 0.46
    vary: 0.05
    layers:
      - { wave: metal, pitch: 730, decay: 0.45 }
      - { wave: metal, pitch: 1090, decay: 0.3, gain: 0.6 }
  body_wood:
    level: 0.48
    vary: 0.07
    layers:
      - { wave: sine, pitch: [215, 195], decay: 0.16 }
      - { wave: noise, band_pass: 780, resonance: 9, decay: 0.06, gain: 1.5 }
  body_shell:
    level: 0.42
    vary: 0.08
    layers:
      - { wave: noise, band_pass: 3300, resonance: 9, decay: 0.05, gain: 2 }
      - { wave: crackle, pitch: [900, 80], band_pass: 4200, resonance: 4, at: 0.02, decay: 0.12, gain: 0.6 }
  body_bone:
    level: 0.42
    vary: 0.08
    layers:
      - { wave: sine, pitch: 1480, decay: 0.035 }
      - { wave: sine, pitch: 1870, at: 0.078, decay: 0.035, gain: 0.9 }
      - { wave: sine, pitch: 1660, at: 0.157, decay: 0.04, gain: 0.7 }
      - { wave: sine, pitch: 2090, at: 0.21, decay: 0.04, gain: 0.4 }
  body_spirit:
    level: 0.3
    vary: 0.06
    layers:
      - { wave: sine, pitch: [620, 380], vibrato: [9, 0.03], attack: 0.12, decay: 0.45, gain: 0.5 }
      - { wave: noise, band_pass: [2400, 900], resonance: 10, attack: 0.1, decay: 0.4 }
