      * QSRS, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.7, triplet 1. Older releases write less of it.
      *: section A summary of the queue manager's region
       01  QSRS.
      *: id E20C
           05  QSRSID                      PIC 9(4) BINARY.
      *: length
           05  QSRSLL                      PIC 9(4) BINARY.
      *: eyecatcher D8E2D9E2 QSRS in EBCDIC
           05  QSRSEYEC                    PIC X(4).
      *: int [bytes] Storage in global pools of fixed-size blocks
           05  QSRSPHBGF                   PIC S9(9) BINARY.
      *: int [bytes] Storage in global pools of variable-size blocks
           05  QSRSPHBGV                   PIC S9(9) BINARY.
      *: int [bytes] Storage in local pools of fixed-size blocks
           05  QSRSPHBLF                   PIC S9(9) BINARY.
      *: int [bytes] Storage in local pools of variable-size blocks
           05  QSRSPHBLV                   PIC S9(9) BINARY.
      *: int [bytes] Storage held by GETMAIN
           05  QSRSGMBT                    PIC S9(9) BINARY.
      *: int [bytes] Storage in stacks
           05  QSRSSTKT                    PIC S9(9) BINARY.
      *: int The address at which the 24-bit region starts
           05  QSRSSTRTA                   PIC S9(9) BINARY.
      *: int [bytes] The size of the 24-bit region
           05  QSRSSIZA                    PIC S9(9) BINARY.
      *: int The address that the 24-bit region is used up to
           05  QSRSCRGTP                   PIC S9(9) BINARY.
      *: int [bytes] The limit on the 24-bit region
           05  QSRSLIMIT                   PIC S9(9) BINARY.
      *: int [bytes] 24-bit storage in user subpools
           05  QSRSLOAL                    PIC S9(9) BINARY.
      *: int [bytes] 24-bit storage in user subpools in the record
      *+ before
           05  QSRSOLOAL                   PIC S9(9) BINARY.
      *: int [bytes] 24-bit storage in system subpools
           05  QSRSHIAL                    PIC S9(9) BINARY.
      *: int [bytes] 24-bit storage in system subpools in the record
      *+ before
           05  QSRSOHIAL                   PIC S9(9) BINARY.
      *: int The limit that an SMF exit put on 24-bit storage; -1 for
      *+ none
           05  QSRSSMFL                    PIC S9(9) BINARY.
      *: int The size that an SMF exit gave the 24-bit region; -1 for
      *+ none
           05  QSRSSMFR                    PIC S9(9) BINARY.
      *: int The address at which the 31-bit region starts
           05  QSRSESTRA                   PIC S9(9) BINARY.
      *: int [bytes] The size of the 31-bit region
           05  QSRSESIZA                   PIC S9(9) BINARY.
      *: int The address that the 31-bit region is used up to
           05  QSRSERGTP                   PIC S9(9) BINARY.
      *: int [bytes] The limit on the 31-bit region
           05  QSRSELIM                    PIC S9(9) BINARY.
      *: int [bytes] 31-bit storage in user subpools
           05  QSRSELOAL                   PIC S9(9) BINARY.
      *: int [bytes] 31-bit storage in user subpools in the record
      *+ before
           05  QSRSOELOAL                  PIC S9(9) BINARY.
      *: int [bytes] 31-bit storage in system subpools
           05  QSRSEHIAL                   PIC S9(9) BINARY.
      *: int [bytes] 31-bit storage in system subpools in the record
      *+ before
           05  QSRSOEHIAL                  PIC S9(9) BINARY.
      *: int The limit that an SMF exit put on 31-bit storage; -1 for
      *+ none
           05  QSRSSMFEL                   PIC S9(9) BINARY.
      *: int The size that an SMF exit gave the 31-bit region; -1 for
      *+ none
           05  QSRSSMFER                   PIC S9(9) BINARY.
      *: uint [MiB] MEMLIMIT, the limit on 64-bit storage
           05  QSRSMEMLIM                  PIC 9(18) BINARY.
      *: uint [bytes] The size of all 64-bit memory objects; it can
      *+ exceed MEMLIMIT, so it is no measure of use
           05  QSRSABYTES                  PIC 9(18) BINARY.
      *: uint [bytes] The most usable 64-bit storage so far
           05  QSRSGBYTES                  PIC 9(18) BINARY.
      *: uint 64-bit memory objects
           05  QSRSNMOMB                   PIC 9(9) BINARY.
      *: uint z/OS's code for where MEMLIMIT was set
           05  QSRSMEMLIMS                 PIC X(1).
           05  FILLER                      PIC X(3).
      *: int [pages] Real storage in use
           05  QSRSFMCT                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: int [bytes] Free 31-bit storage
           05  QSRSAVAL                    PIC S9(9) BINARY.
      *: int [bytes] 31-bit storage kept back for z/OS
           05  QSRSMVS                     PIC S9(9) BINARY.
      *: int [bytes] 31-bit storage kept back for critical work
           05  QSRSCRIT                    PIC S9(9) BINARY.
      *: int [bytes] The cushion below which 31-bit storage counts as
      *+ short
           05  QSRSSOS                     PIC S9(9) BINARY.
      *: uint [bytes] Free 64-bit storage; a value past 2^63 is a
      *+ negative number, and no measure
           05  QSRSAVAL64                  PIC 9(18) BINARY.
      *: uint [bytes] The cushion of 64-bit storage
           05  QSRSCUSH64                  PIC 9(18) BINARY.
      *: uint [bytes] 64-bit storage for shared message data sets
           05  QSRSSMDS64                  PIC 9(18) BINARY.
      *: uint A latch counter for global pools of fixed-size blocks, for
      *+ IBM's use
           05  QSRSPHBLGF                  PIC 9(18) BINARY.
      *: uint A latch counter for global pools of variable-size blocks,
      *+ for IBM's use
           05  QSRSPHBLGV                  PIC 9(18) BINARY.
      *: uint A latch counter for local pools of fixed-size blocks, for
      *+ IBM's use
           05  QSRSPHBLLF                  PIC 9(18) BINARY.
      *: uint A latch counter for local pools of variable-size blocks,
      *+ for IBM's use
           05  QSRSPHBLLV                  PIC 9(18) BINARY.
      *: uint A latch counter for GETMAIN storage, for IBM's use
           05  QSRSGMBL                    PIC 9(18) BINARY.
