      * QESD, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.2, triplet 8. Older releases write less of it.
      *: sections The shared message data set of one CF structure in one
      *+ interval
       01  QESD.
      *: id C523
           05  QESDID                      PIC 9(4) BINARY.
      *: length
           05  QESDLL                      PIC 9(4) BINARY.
      *: eyecatcher D8C5E2C4 QESD in EBCDIC
           05  QESDEYEC                    PIC X(4).
      *: text The structure, without its group's name
           05  QESDSTR                     PIC X(12).
      *: uint The structure's number
           05  QESDSTRN                    PIC 9(9) BINARY.
      *: uint [blocks] The data set's size
           05  QESDSMBT                    PIC 9(9) BINARY.
      *: uint [blocks] Space that the space map takes
           05  QESDSMBS                    PIC 9(9) BINARY.
      *: uint [blocks] Space for messages
           05  QESDSMBD                    PIC 9(9) BINARY.
      *: uint [blocks] Space in use at the interval's end
           05  QESDSMBU                    PIC 9(9) BINARY.
      *: uint [blocks] Space free at the interval's end
           05  QESDSMBF                    PIC 9(9) BINARY.
      *: uint Messages in the data set at the interval's end
           05  QESDSMMC                    PIC 9(9) BINARY.
      *: uint Requests to allocate space
           05  QESDSMAR                    PIC 9(9) BINARY.
      *: uint Requests to release space
           05  QESDSMFR                    PIC 9(9) BINARY.
      *: uint Requests to allocate space again
           05  QESDSMRR                    PIC 9(9) BINARY.
      *: uint Requests to clean up space
           05  QESDSMCR                    PIC 9(9) BINARY.
      *: uint [pages] Space allocated
           05  QESDSMAP                    PIC 9(9) BINARY.
      *: uint [pages] Space released
           05  QESDSMFP                    PIC 9(9) BINARY.
      *: uint [pages] Space allocated again
           05  QESDSMRP                    PIC 9(9) BINARY.
      *: uint [pages] Space cleaned up
           05  QESDSMCP                    PIC 9(9) BINARY.
      *: uint Allocations that failed for want of space
           05  QESDSMFL                    PIC 9(9) BINARY.
      *: uint The most messages in the data set
           05  QESDSMMM                    PIC 9(9) BINARY.
      *: uint [blocks] The most space in use
           05  QESDSMMU                    PIC 9(9) BINARY.
      *: uint [blocks] The least space free
           05  QESDSMMF                    PIC 9(9) BINARY.
      *: uint [bytes] The size of a buffer
           05  QESDBFSZ                    PIC 9(9) BINARY.
      *: uint Buffers in the data set's pool
           05  QESDBFTO                    PIC 9(9) BINARY.
      *: uint Buffers in shared use
           05  QESDBFUS                    PIC 9(9) BINARY.
      *: uint Buffers in private use
           05  QESDBFUP                    PIC 9(9) BINARY.
      *: uint Free buffers that still hold data
           05  QESDBFFS                    PIC 9(9) BINARY.
      *: uint Free buffers that are empty
           05  QESDBFFE                    PIC 9(9) BINARY.
      *: uint Requests waiting for any buffer
           05  QESDBFPW                    PIC 9(9) BINARY.
      *: uint Requests waiting for one busy buffer
           05  QESDBFBW                    PIC 9(9) BINARY.
      *: uint Requests for a buffer
           05  QESDBFGB                    PIC 9(9) BINARY.
      *: uint Buffer requests that found the data already there
           05  QESDBFGV                    PIC 9(9) BINARY.
      *: uint Buffer requests that found the right buffer, but empty
           05  QESDBFGM                    PIC 9(9) BINARY.
      *: uint Buffer requests that took an empty buffer
           05  QESDBFGF                    PIC 9(9) BINARY.
      *: uint Buffer requests that took the least recently used buffer
           05  QESDBFGL                    PIC 9(9) BINARY.
      *: uint Buffer requests that got none
           05  QESDBFGN                    PIC 9(9) BINARY.
      *: uint Requests to read a buffer
           05  QESDBFRR                    PIC 9(9) BINARY.
      *: uint Reads saved because the data was in a buffer
           05  QESDBFRS                    PIC 9(9) BINARY.
      *: uint Reads that needed only part of the data
           05  QESDBFRP                    PIC 9(9) BINARY.
      *: uint Requests to write a buffer
           05  QESDBFWR                    PIC 9(9) BINARY.
      *: uint Buffers freed with their data kept
           05  QESDBFFB                    PIC 9(9) BINARY.
      *: uint Buffers freed with their data dropped
           05  QESDBFDB                    PIC 9(9) BINARY.
      *: uint Waits for any buffer
           05  QESDBFWP                    PIC 9(9) BINARY.
      *: uint Waits for one busy buffer
           05  QESDBFWB                    PIC 9(9) BINARY.
      *: elapsed Total wait for any buffer
           05  QESDBFPT                    PIC 9(18) BINARY.
      *: uint Total wait for one busy buffer, as recorded; probably
      *+ 4,096 to the microsecond
           05  QESDBFBT                    PIC 9(18) BINARY.
      *: uint The most buffers in use
           05  QESDBFMU                    PIC 9(9) BINARY.
      *: uint The fewest buffers free
           05  QESDBFMF                    PIC 9(9) BINARY.
      *: uint The most requests waiting for any buffer
           05  QESDBFMP                    PIC 9(9) BINARY.
      *: uint The most requests waiting for one busy buffer
           05  QESDBFMB                    PIC 9(9) BINARY.
      *: uint The highest control interval allocated
           05  QESDIOHA                    PIC 9(9) BINARY.
      *: uint The highest control interval used
           05  QESDIOHU                    PIC 9(9) BINARY.
      *: uint The size of a control interval
           05  QESDIOCI                    PIC 9(9) BINARY.
      *: uint The size of a control area
           05  QESDIOCA                    PIC 9(9) BINARY.
      *: uint Formatting writes
           05  QESDIOFR                    PIC 9(9) BINARY.
      *: uint [pages] Pages in formatting writes
           05  QESDIOFP                    PIC 9(9) BINARY.
      *: elapsed Total time of formatting writes
           05  QESDIOFT                    PIC 9(18) BINARY.
      *: elapsed Total wait for formatting writes
           05  QESDIOFW                    PIC 9(18) BINARY.
      *: uint Writes
           05  QESDIOWR                    PIC 9(9) BINARY.
      *: uint [pages] Pages in writes
           05  QESDIOWP                    PIC 9(9) BINARY.
      *: elapsed Total time of writes
           05  QESDIOWT                    PIC 9(18) BINARY.
      *: elapsed Total wait for writes
           05  QESDIOWW                    PIC 9(18) BINARY.
      *: uint Reads
           05  QESDIORR                    PIC 9(9) BINARY.
      *: uint [pages] Pages in reads
           05  QESDIORP                    PIC 9(9) BINARY.
      *: elapsed Total time of reads
           05  QESDIORT                    PIC 9(18) BINARY.
      *: elapsed Total wait for reads
           05  QESDIORW                    PIC 9(18) BINARY.
      *: uint Reads of other members' data sets
           05  QESDIOOR                    PIC 9(9) BINARY.
      *: uint [pages] Pages in reads of other members' data sets
           05  QESDIOOP                    PIC 9(9) BINARY.
      *: elapsed Total time of reads of other members' data sets
           05  QESDIOOT                    PIC 9(18) BINARY.
      *: elapsed Total wait for reads of other members' data sets
           05  QESDIOOW                    PIC 9(18) BINARY.
      *: flags 0x80000000 encrypted
           05  QESDFLAG                    PIC 9(9) BINARY.
           05  FILLER                      PIC X(4).
