search:
  # The Snowball algorithm that strips this language's word endings. Leave it out if words do not inflect.
  stemmer: english
