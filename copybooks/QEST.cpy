      * QEST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 6. Older releases write less of it.
      *: section Coupling facility statistics for one interval; the
      *+ fields are all in qest_structure
       01  QEST.
      *: id C513
           05  QESTID                      PIC 9(4) BINARY.
      *: length
           05  QESTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8C5E2E3 QEST in EBCDIC
           05  QESTEYEC                    PIC X(4).
      *: table qest_structure One queue manager's use of one CF
      *+ structure in one interval
      *: index qest_structure slot The structure's place in the section
           05  QESTSTUC                    OCCURS 64 TIMES.
      *: text The structure, without its group's name
               10  QESTSTR                 PIC X(12).
      *: uint The structure's number
               10  QESTSTRN                PIC 9(9) BINARY.
      *: uint Requests on one entry (IXLLSTE)
               10  QESTCSEC                PIC 9(9) BINARY.
      *: uint Requests on several entries (IXLLSTM)
               10  QESTCMEC                PIC 9(9) BINARY.
      *: elapsed Total time of requests on one entry
               10  QESTSSTC                PIC 9(18) BINARY.
      *: elapsed Total time of requests on several entries
               10  QESTMSTC                PIC 9(18) BINARY.
      *: uint Requests on one entry that had to be repeated
               10  QESTRSEC                PIC 9(9) BINARY.
      *: uint Requests on several entries that had to be repeated
               10  QESTRMEC                PIC 9(9) BINARY.
      *: uint Times the structure was full
               10  QESTSFUL                PIC 9(9) BINARY.
      *: uint The most entries in use; 0 may mean not sampled
               10  QESTMNUS                PIC 9(9) BINARY.
      *: uint The most elements in use; 0 may mean not sampled
               10  QESTMLUS                PIC 9(9) BINARY.
               10  FILLER                  PIC X(4).
