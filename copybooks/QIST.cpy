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
      *: uint Requests to the data manager to get a message
           05  QISTMGET                    PIC 9(9) BINARY.
      *: uint Requests to the data manager to put a message
           05  QISTMPUT                    PIC 9(9) BINARY.
      *: uint Requests to release a browse lock
           05  QISTMBLR                    PIC 9(9) BINARY.
      *: uint Objects created
           05  QISTDCRE                    PIC 9(9) BINARY.
      *: uint Objects changed
           05  QISTDPUT                    PIC 9(9) BINARY.
      *: uint Objects deleted
           05  QISTDDEL                    PIC 9(9) BINARY.
      *: uint Objects read
           05  QISTDGET                    PIC 9(9) BINARY.
      *: uint Objects looked up
           05  QISTDLOC                    PIC 9(9) BINARY.
      *: uint Requests to count messages
           05  QISTMCNT                    PIC 9(9) BINARY.
      *: uint Changes of storage class
           05  QISTALST                    PIC 9(9) BINARY.
      *: uint Requests to lock a marked message
           05  QISTLOMM                    PIC 9(9) BINARY.
      *: uint Requests to delete a marked message
           05  QISTDLMM                    PIC 9(9) BINARY.
      *: uint Requests to list objects
           05  QISTENUM                    PIC 9(9) BINARY.
      *: uint Read-aheads that went to disk; MQ leaves it 0
           05  QISTRAIO                    PIC 9(9) BINARY.
      *: uint Read-aheads served from a buffer pool; MQ leaves it 0
           05  QISTRABP                    PIC 9(9) BINARY.
      *: uint Gets that had to read a page set
           05  QISTGETD                    PIC 9(9) BINARY.
      *: uint Gets counted as served from a buffer pool; far fewer than
      *+ all that are
           05  QISTGETB                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
