      * QIST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 2. Older releases write less of it.
      *: section Data manager statistics for one interval
       01  QIST.
      *: id C90F
           05  QISTID                      PIC 9(4) BINARY.
      *: length
           05  QISTLL                      PIC S9(4) BINARY.
      *: eyecatcher D8C9E2E3 QIST in EBCDIC
           05  QISTEYEC                    PIC X(4).
      *: uint Msg get
           05  QISTMGET                    PIC 9(9) BINARY.
      *: uint Msg put
           05  QISTMPUT                    PIC 9(9) BINARY.
      *: uint Msg browse lock
           05  QISTMBLR                    PIC 9(9) BINARY.
      *: uint Object create
           05  QISTDCRE                    PIC 9(9) BINARY.
      *: uint Object put
           05  QISTDPUT                    PIC 9(9) BINARY.
      *: uint Object delete
           05  QISTDDEL                    PIC 9(9) BINARY.
      *: uint Object get
           05  QISTDGET                    PIC 9(9) BINARY.
      *: uint Object locate
           05  QISTDLOC                    PIC 9(9) BINARY.
      *: uint Msg count
           05  QISTMCNT                    PIC 9(9) BINARY.
      *: uint Stgclass change
           05  QISTALST                    PIC 9(9) BINARY.
      *: uint Lock marked msg
           05  QISTLOMM                    PIC 9(9) BINARY.
      *: uint Delete marked msg
           05  QISTDLMM                    PIC 9(9) BINARY.
      *: uint Enumerates
           05  QISTENUM                    PIC 9(9) BINARY.
      *: uint Readahead io
           05  QISTRAIO                    PIC 9(9) BINARY.
      *: uint Readahead bufferpool
           05  QISTRABP                    PIC 9(9) BINARY.
      *: uint Gets from disk
           05  QISTGETD                    PIC 9(9) BINARY.
      *: uint Gets from bufferpool
           05  QISTGETB                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
