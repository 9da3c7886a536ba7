      * The start of an IBM MQ for z/OS SMF record, with its RDW. The
      * triplets end where the first section begins, so a record holds
      * fewer of them than this describes.
      *: section The SMF header, and the triplets that find sections
       01  SMFHDR.
      *: uint [bytes] The record's length, with this RDW
           05  SMFLEN                      PIC 9(4) BINARY.
           05  SMFSEG                      PIC 9(4) BINARY.
      *: flags 0x40 there is a subtype, 0x20 the header is extended
           05  SMFFLG                      PIC X(1).
      *: uint The record type: 115 statistics, 116 accounting
           05  SMFRTY                      PIC X(1).
      *: uint [hundredths of a second] Local time since midnight
           05  SMFTME                      PIC 9(9) BINARY.
      *: uint The local date, packed as 0cyydddF; c is 1 from 2000 on
           05  SMFDTE                      PIC S9(7) COMP-3.
      *: text The system id
           05  SMFSID                      PIC X(4).
      *: text The queue manager
           05  SMFSSI                      PIC X(4).
      *: uint The subtype
           05  SMFSTY                      PIC 9(4) BINARY.
      *: text The release, such as 930; MQ 10 gives its own in QWHX
           05  SMFREL                      PIC X(3).
           05  FILLER                      PIC X(1).
      *: table triplet Where the sections of one kind lie
      *: index triplet number 0 names the product section
           05  SMF-TRIPLET                 OCCURS 16 TIMES.
      *: uint [bytes] From the start of the RDW; 0 for no section
               10  TRIPLET-OFFSET          PIC 9(9) BINARY.
      *: uint [bytes] The length of each section
               10  TRIPLET-LENGTH          PIC 9(4) BINARY.
      *: uint How many sections there are
               10  TRIPLET-COUNT           PIC 9(4) BINARY.
