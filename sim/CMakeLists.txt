# xxHash is used as a header, so the simulation links nothing.
riposte_layer(sim FOLDERS math rules state systems ai narration)
