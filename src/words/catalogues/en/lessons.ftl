### Each message is named after the English name of what it is about.
