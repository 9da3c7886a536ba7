      * The extended SMF header, with its RDW. MQ does not write it, but
      * a dump may hold other products' records that have one.
      *: section The header of a record whose type says 126
       01  SMFEXT.
           05  FILLER                      PIC X(52).
      *: uint The real record type, up to 2047
           05  SMFEXT-RTY                  PIC 9(4) BINARY.
           05  FILLER                      PIC X(2).
