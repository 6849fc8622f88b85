// GNUstep asks for this header, which Debian's runtime lacks. The lint needs nothing from it.
