# A piece for each world: eight bars, in four stems that the fight fades in and out.
format: 1
music:
  keep: # D minor: harp and strings, then war drums and horns
    tempo: 104
    beats: 32
    calm:
      level: 0.5
      reverb: 0.5
      tracks:
        - { play: strings, step: 4, gain: 0.5, notes: D3+A3+F4 Bb2+F3+D4 F3+A3+C4 C3+G3+E4 D3+A3+F4 Bb2+F3+D4 G2+G3+Bb3 A2+E3+C#4 }
        - play: harp
          step: 0.5
          pan: 0.3
          notes: >
            D4 A4 D5 E5 F5 . D5 . | Bb3 F4 Bb4 C5 D5 . F4 . | F4 A4 C5 . A5 G5 F5 . | C4 G4 C5 D5 E5 . G4 . |
            D4 A4 D5 E5 F5 . A5 . | Bb3 F4 D5 . F5 E5 D5 . | G3 D4 G4 A4 Bb4 . D5 . | A3 E4 A4 . C#5 . E5 .
    fight:
      level: 0.7
      reverb: 0.2
      tracks:
        - { play: war_drum, step: 0.5, notes: x . . o x . o . | x . . o x . o o }
        - { play: hand_drum, step: 0.25, gain: 0.5, pan: -0.35, notes: . . o . x . . o . . o . x . o o }
        - play: bass
          step: 0.5
          gain: 0.7
          notes: >
            D2 D2 . D2 D2 . A2 D2 | Bb1 Bb1 . Bb1 Bb1 . F2 Bb1 | F2 F2 . F2 F2 . C2 F2 | C2 C2 . C2 C2 . G2 C2 |
            D2 D2 . D2 D2 . A2 D2 | Bb1 Bb1 . Bb1 Bb1 . F2 Bb1 | G2 G2 . G2 G2 . D2 G2 | A1 A1 . A1 A2 G2 F2 E2
        - { play: horn, gain: 0.45, pan: -0.2, notes: D4 - - A3 | D4 - F4 - | A4 - G4 F4 | E4 - - . | D4 - F4 A4 | Bb4 - A4 F4 | G4 - Bb4 G4 | A4 - - . }
    danger:
      level: 0.42
      reverb: 0.25
      tracks:
        - { play: bow, step: 0.25, pan: 0.35, notes: D5 A4 A4 D5 A4 A4 E5 A4 D5 A4 A4 D5 A4 A4 G5 A4 }
        - { play: snare, step: 0.25, gain: 0.7, pan: -0.2, notes: . . . . x . . o . o . . x . o o }
    boss:
      level: 0.5
      reverb: 0.5
      tracks:
        - { play: choir, step: 4, notes: D4+A4 D4+Bb4 C4+A4 C4+G4 F4+D5 F4+D5 D4+Bb4 E4+C#5 }
        - { play: bell, step: 8, gain: 0.9, notes: D3 F3 D3 G2 }

  meadow: # G mixolydian: a flute over a harp, then a dance
    tempo: 116
    beats: 32
    calm:
      level: 0.48
      reverb: 0.4
      tracks:
        - play: harp
          step: 0.5
          pan: -0.3
          notes: >
            G3 D4 G4 B4 G4 D4 G4 . | F3 C4 F4 A4 F4 C4 F4 . | C4 E4 G4 C5 G4 E4 G4 . | G3 D4 G4 B4 G4 D4 B3 . |
            E3 B3 E4 G4 E4 B3 E4 . | C4 E4 G4 C5 G4 E4 G4 . | F3 C4 F4 A4 F4 C4 F4 . | D4 A4 D5 . A4 . D4 .
        - { play: flute, gain: 0.55, pan: 0.25, notes: D5 - B4 D5 | C5 - A4 . | G4 C5 E5 G5 | D5 - - . | E5 - G5 E5 | E5 D5 C5 . | A4 C5 F5 E5 | D5 - - . }
    fight:
      level: 0.65
      reverb: 0.15
      tracks:
        - { play: war_drum, step: 0.5, gain: 0.8, notes: x . . o . . x . }
        - { play: hand_drum, step: 0.25, gain: 0.7, pan: 0.3, notes: x . o o x . o . x . o o x o x . }
        - { play: shaker, step: 0.5, gain: 0.6, pan: -0.4, notes: o x }
        - { play: bass, gain: 0.8, notes: G2 D2 G2 D2 | F2 C2 F2 C2 | C2 G2 C2 E2 | G2 D2 G2 F2 | E2 B1 E2 D2 | C2 G2 C2 E2 | F2 C2 F2 E2 | D2 A2 D2 A1 }
    danger:
      level: 0.4
      reverb: 0.25
      tracks:
        - { play: bow, step: 0.25, pan: 0.35, notes: G4 . G4 D5 G4 . G4 C5 G4 . G4 D5 G5 D5 C5 A4 }
        - { play: snare, step: 0.5, gain: 0.6, notes: . . x . . o x o }
    boss:
      level: 0.5
      reverb: 0.4
      tracks:
        - { play: horn, step: 2, notes: G3+D4 - | F3+C4 - | C3+G3 E3+C4 | G3+D4 - | E3+B3 - | C3+G3 - | F3+C4 A3+F4 | D3+A3 - }
        - { play: gong, step: 16, notes: x }

  desert: # E minor: a guitar and a whistle, then a gallop
    tempo: 96
    beats: 32
    calm:
      level: 0.5
      reverb: 0.55
      tracks:
        - play: guitar
          step: 0.5
          pan: -0.25
          notes: >
            E2 . B3 E4 G4 . E4 . | E2 . B3 E4 G4 F#4 E4 . | D3 . A3 D4 F#4 . D4 . | D3 . A3 D4 A4 . F#4 . |
            C3 . G3 C4 E4 . C4 . | A2 . E3 A3 C4 . E4 . | B2 . F#3 B3 D#4 . B3 . | B2 . F#4 . D#4 . B3 .
        - { play: whistle, gain: 0.45, pan: 0.3, notes: . B5 E6 - | G6 - E6 . | F#6 - - D6 | A5 - - . | . G5 C6 E6 | E6 - C6 A5 | B5 - - - | . . . . }
    fight:
      level: 0.65
      reverb: 0.2
      tracks:
        - { play: war_drum, gain: 0.8, notes: x . x o }
        - { play: wood_block, step: 0.25, gain: 0.45, pan: 0.4, notes: A4 . D4 E4 }
        - { play: snare, gain: 0.5, notes: . x }
        - play: bass
          step: 0.5
          gain: 0.8
          notes: >
            E2 . B1 E2 E2 . B1 . | E2 . B1 E2 E2 . G2 E2 | D2 . A1 D2 D2 . A1 . | D2 . A1 D2 D2 . F#2 D2 |
            C2 . G2 C2 C2 . G2 . | A1 . E2 A1 A1 . E2 . | B1 . F#2 B1 B1 . F#2 . | B1 . B1 . A2 G2 F#2 D#2
    danger:
      level: 0.42
      reverb: 0.3
      tracks:
        - { play: guitar, step: 0.25, pan: 0.35, notes: B4 B4 E5 B4 B4 B4 F#5 B4 B4 B4 E5 B4 A4 B4 E5 B4 }
        - { play: shaker, step: 0.25, gain: 1.4, pan: -0.4, notes: x o o o }
    boss:
      level: 0.5
      reverb: 0.55
      tracks:
        - { play: horn, gain: 0.7, notes: E4 - - B4 | B4 - G4 E4 | A4 - - F#4 | D4 - - . | E4 - G4 C5 | C5 - A4 E4 | F#4 - D#4 - | B3 - - . }
        - { play: bell, step: 8, notes: E3 D3 C3 B2 }

  shrine: # the in scale on D: koto and flute, then taiko
    tempo: 88
    beats: 32
    calm:
      level: 0.5
      reverb: 0.55
      tracks:
        - { play: strings, step: 16, gain: 0.25, notes: D3+A3 G2+D3 }
        - play: koto
          step: 0.5
          pan: -0.3
          notes: >
            D4 . . A4 Bb4 A4 . . | G4 . Eb4 . D4 . . . | D4 G4 A4 . D5 . Eb5 D5 | A4 . . . . . . . |
            G3 . . D4 Eb4 D4 . . | G4 . A4 Bb4 D5 . . . | Bb4 A4 G4 . Eb4 . G4 . | D4+A4 . . . . . . .
        - { play: flute, gain: 0.4, pan: 0.3, notes: . . . . | . . . . | . . . . | D5 - Eb5 G5 | A5 - - - | . . G5 Bb5 | A5 - G5 Eb5 | D5 - - . }
    fight:
      level: 0.75
      reverb: 0.3
      tracks:
        - { play: war_drum, step: 0.25, notes: x . . . x . o o x . . o x . . . | x . . o x . o . x . x . x o o o }
        - { play: hand_drum, step: 0.25, gain: 0.45, pan: 0.4, notes: D5 . o . o D5 . o }
        - { play: wood_block, gain: 0.4, pan: -0.4, notes: . . . E5 }
        - { play: bass, step: 2, gain: 0.6, notes: D2 D2 D2 Eb2 D2 D2 A1 D2 G2 G2 G2 D2 G2 Eb2 D2 A1 }
    danger:
      level: 0.42
      reverb: 0.3
      tracks:
        - { play: koto, step: 0.25, pan: 0.35, notes: D5 D5 A4 D5 Eb5 D5 A4 G4 D5 D5 A4 D5 G5 Eb5 D5 A4 }
        - { play: wood_block, step: 0.25, gain: 0.7, pan: -0.3, notes: x . o x . o x o }
    boss:
      level: 0.55
      reverb: 0.5
      tracks:
        - { play: gong, step: 8, notes: x o }
        - { play: choir, step: 4, gain: 0.7, notes: D3+A3 - Eb3+Bb3 D3+A3 G3+D4 - Eb3+Bb3 D3+A3 }

  sea: # A dorian in six-eight: a squeezebox shanty
    tempo: 138
    beats: 48
    calm:
      level: 0.46
      reverb: 0.3
      tracks:
        - play: squeezebox
          pan: 0.2
          notes: >
            A4 - A4 E5 - D5 | C5 - B4 A4 - . | G4 - B4 D5 - B4 | G4 - A4 B4 - . |
            A4 - C5 E5 - G5 | F#5 - D5 A4 - . | C5 B4 A4 B4 - G4 | A4 - - - . .
        - play: harp
          gain: 0.8
          pan: -0.3
          notes: >
            A2 E3 C4 A2 E3 C4 | A2 E3 C4 A2 E3 C4 | G2 D3 B3 G2 D3 B3 | E2 E3 B3 E2 E3 G3 |
            A2 E3 C4 A2 E3 C4 | D3 A3 F#4 D3 A3 D4 | C3 G3 E4 E2 E3 B3 | A2 E3 A3 C4 A3 E3
    fight:
      level: 0.68
      reverb: 0.2
      tracks:
        - { play: war_drum, notes: x . o x . . }
        - { play: hand_drum, step: 0.5, gain: 0.6, pan: -0.35, notes: . . x . o o . . x o x . }
        - { play: shaker, step: 0.5, gain: 0.6, pan: 0.4, notes: x o }
        - { play: bass, step: 1.5, gain: 0.85, notes: A1 A2 E2 A2 | A1 A2 E2 A2 | G2 G2 D2 G2 | E2 E2 B1 E2 | A1 A2 E2 A2 | D2 D2 A1 D2 | C2 C2 E2 E2 | A1 A2 E2 A1 }
    danger:
      level: 0.4
      reverb: 0.25
      tracks:
        - { play: bow, step: 0.5, pan: -0.3, notes: A5 E5 E5 A4 E5 E5 G5 E5 D5 A4 D5 E5 }
        - { play: snare, step: 0.5, gain: 0.6, pan: 0.2, notes: . . o o x . . . o o x o }
    boss:
      level: 0.5
      reverb: 0.45
      tracks:
        - { play: choir, step: 3, notes: A3+E4 - A3+E4 - G3+D4 - E3+B3 - A3+E4 - D3+A3 - C3+G3 E3+B3 A3+E4 - }
        - { play: bell, step: 12, gain: 0.7, notes: A3 G3 A3 C4 }
