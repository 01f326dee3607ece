label: Picture alone
description: A logo, a photo or a provider's picture, as large as it goes
weight: -3
likes: { no_words: 14 }
needs: [picture]
embroiders: true
stack:
  - { art: color, height: 100, width: 100, crop: none }
