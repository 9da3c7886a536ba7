      * QJST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.1, triplet 11. Older releases write less of it.
      *: section Log manager statistics for one interval
       01  QJST.
      *: id 0093
           05  QJSTID                      PIC 9(4) BINARY.
      *: length
           05  QJSTLL                      PIC S9(4) BINARY.
      *: eyecatcher D8D1E2E3 QJST in EBCDIC
           05  QJSTEID                     PIC X(4).
      *: int Log write requests that waited for the write
           05  QJSTWRW                     PIC S9(9) BINARY.
      *: int Log write requests that did not wait
           05  QJSTWRNW                    PIC S9(9) BINARY.
      *: int Log write requests that forced the buffers to disk
           05  QJSTWRF                     PIC S9(9) BINARY.
      *: int Waits for a free log buffer; should be 0
           05  QJSTWTB                     PIC S9(9) BINARY.
      *: int Log reads served from the output buffers
           05  QJSTRBUF                    PIC S9(9) BINARY.
      *: int Log reads served from an active log
           05  QJSTRACT                    PIC S9(9) BINARY.
      *: int Log reads served from an archive log
           05  QJSTRARH                    PIC S9(9) BINARY.
      *: int Log reads held up because the tape was in use
           05  QJSTTVC                     PIC S9(9) BINARY.
      *: int Requests to the bootstrap data set
           05  QJSTBSDS                    PIC S9(9) BINARY.
      *: int [pages] Log pages begun, which is the log space used
           05  QJSTBFFL                    PIC S9(9) BINARY.
      *: int Calls to write out log buffers
           05  QJSTBFWR                    PIC S9(9) BINARY.
      *: int Archive logs allocated for reading
           05  QJSTALR                     PIC S9(9) BINARY.
      *: int Archive logs allocated for writing
           05  QJSTALW                     PIC S9(9) BINARY.
      *: int [pages] Log pages copied to archive logs
           05  QJSTCIOF                    PIC S9(9) BINARY.
      *: int Checkpoints that LOGLOAD caused; from MQ 9 probably those
      *+ at a log switch too
           05  QJSTLLCP                    PIC S9(9) BINARY.
      *: int Log reads held up for want of a resource, such as a tape
      *+ unit
           05  QJSTWUR                     PIC S9(9) BINARY.
      *: int Tape mounts tried ahead of need
           05  QJSTLAMA                    PIC S9(9) BINARY.
      *: int Tape mounts made ahead of need
           05  QJSTLAMS                    PIC S9(9) BINARY.
      *: int Times a log request had to wait
           05  QJSTLSUS                    PIC S9(9) BINARY.
      *: int Writes to the active logs, both copies together
           05  QJSTLOGW                    PIC S9(9) BINARY.
      *: int [pages] Log pages written, rewrites and both copies
      *+ included
           05  QJSTCIWR                    PIC S9(9) BINARY.
      *: int Page rewrites done to one copy after the other
           05  QJSTSERW                    PIC S9(9) BINARY.
      *: int Writes begun because enough buffers were full
           05  QJSTTHRW                    PIC S9(9) BINARY.
      *: int Times a log buffer had to be paged in
           05  QJSTBPAG                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(16).
      *: int Requests to compress log data
           05  QJSTCMPREQ                  PIC S9(9) BINARY.
      *: int Compression requests that failed
           05  QJSTCMPFAIL                 PIC S9(9) BINARY.
      *: int [bytes] Log data before it was compressed
           05  QJSTCMPUNCMP                PIC S9(18) BINARY.
      *: int [bytes] Log data after it was compressed
           05  QJSTCMPCOMP                 PIC S9(18) BINARY.
      *: int Requests to expand log data
           05  QJSTDECREQ                  PIC S9(9) BINARY.
      *: int Expansion requests that failed
           05  QJSTDECFAIL                 PIC S9(9) BINARY.
      *: int [bytes] Log data after it was expanded
           05  QJSTDECUNCMP                PIC S9(18) BINARY.
      *: int [bytes] Log data before it was expanded
           05  QJSTDECCOMP                 PIC S9(18) BINARY.
           05  FILLER                      PIC X(96).
      *: table qjst_io Writes to the active log, by copy and size
      *: index qjst_io copy The log copy: 0 the first, 1 the second
           05  QJSTIO-COPY                 OCCURS 2 TIMES.
      *: index qjst_io kind 0 for writes of one page, 1 for writes of
      *+ several
               10  QJSTIO                  OCCURS 2 TIMES.
      *: uint Writes
                   15  QJSTIOCOUNT         PIC 9(9) BINARY.
      *: uint [pages] Pages written
                   15  QJSTIOCI            PIC 9(9) BINARY.
      *: elapsed Total time of the writes
                   15  QJSTIOTOTIO         PIC 9(18) BINARY.
      *: elapsed Total time that the log task waited for them
                   15  QJSTIOTOTSUS        PIC 9(18) BINARY.
      *: elapsed The longest write
                   15  QJSTIOMAXIO         PIC 9(18) BINARY.
      *: clock When the longest write was made
                   15  QJSTIOMAXIOT        PIC 9(18) BINARY.
      *: text The log data set of the longest write
                   15  QJSTIOMAXIOL        PIC X(8).
      *: elapsed The longest wait for a write
                   15  QJSTIOMAXSUS        PIC 9(18) BINARY.
      *: clock When the longest wait was
                   15  QJSTIOMAXSUST       PIC 9(18) BINARY.
      *: text The log data set of the longest wait
                   15  QJSTIOMAXSUSL       PIC X(8).
      *: uint [microseconds] Time that the log task was idle; it can
      *+ slightly exceed the interval
           05  QJSTSLPTU                   PIC 9(18) BINARY.
      *: table qjst_iosqu The spread of log write times
      *: index qjst_iosqu copy The log copy: 0 the first, 1 the second
           05  QJSTIOSQU-ENTRY             OCCURS 2 TIMES.
      *: uint The sum of the squares of write times, as recorded
               10  QJSTIOSQU               PIC 9(18) BINARY.
      *: int Active logs begun for the first copy
           05  QJSTCP1N                    PIC S9(9) BINARY.
      *: int Active logs begun for the second copy
           05  QJSTCP2N                    PIC S9(9) BINARY.
      *: int Logs begun on volumes that can use zHyperWrite
           05  QJSTHWC                     PIC S9(9) BINARY.
      *: int Logs begun with zHyperWrite on
           05  QJSTHWE                     PIC S9(9) BINARY.
      *: int Logs begun that are encrypted
           05  QJSTENCR                    PIC S9(9) BINARY.
           05  FILLER                      PIC X(4).
      *: uint One-page writes that asked for zHyperLink
           05  QJSTHLSCIW                  PIC 9(9) BINARY.
      *: uint Writes of several pages that asked for zHyperLink
           05  QJSTHLMCIW                  PIC 9(9) BINARY.
      *: uint [pages] Pages in writes that asked for zHyperLink
           05  QJSTHLCICNTW                PIC 9(9) BINARY.
      *: uint One-page writes done by zHyperLink
           05  QJSTHLSCIS                  PIC 9(9) BINARY.
      *: uint Writes of several pages done by zHyperLink
           05  QJSTHLMCIS                  PIC 9(9) BINARY.
      *: uint [pages] Pages written by zHyperLink
           05  QJSTHLCICNTS                PIC 9(9) BINARY.
      *: uint One-page writes that fell back to ordinary I/O
           05  QJSTHLSCIF                  PIC 9(9) BINARY.
      *: uint Writes of several pages that fell back to ordinary I/O
           05  QJSTHLMCIF                  PIC 9(9) BINARY.
      *: uint [pages] Pages that fell back to ordinary I/O
           05  QJSTHLCICNTF                PIC 9(9) BINARY.
      *: uint One-page writes made while zHyperLink was connecting
           05  QJSTHLSCICON                PIC 9(9) BINARY.
      *: uint Writes of several pages made while zHyperLink was
      *+ connecting
           05  QJSTHLMCICON                PIC 9(9) BINARY.
      *: uint [pages] Pages written while zHyperLink was connecting
           05  QJSTHLCONCICNT              PIC 9(9) BINARY.
      *: uint The longest one-page zHyperLink write, as recorded
           05  QJSTHLSCIWTMAX              PIC 9(18) BINARY.
      *: uint The shortest one-page zHyperLink write, as recorded
           05  QJSTHLSCIWTMIN              PIC 9(18) BINARY.
      *: uint Total time of one-page zHyperLink writes, as recorded
           05  QJSTHLSCIWTTOT              PIC 9(18) BINARY.
      *: uint The longest zHyperLink write of several pages, as recorded
           05  QJSTHLMCIWTMAX              PIC 9(18) BINARY.
      *: uint The shortest zHyperLink write of several pages, as
      *+ recorded
           05  QJSTHLMCIWTMIN              PIC 9(18) BINARY.
      *: uint Total time of zHyperLink writes of several pages, as
      *+ recorded
           05  QJSTHLMCIWTTOT              PIC 9(18) BINARY.
      *: table qjst_hliosqu The spread of zHyperLink log write times
      *: index qjst_hliosqu copy The log copy: 0 the first, 1 the second
           05  QJSTHLIOSQU-ENTRY           OCCURS 2 TIMES.
      *: uint The sum of the squares of zHyperLink write times, as
      *+ recorded
               10  QJSTHLIOSQU             PIC 9(18) BINARY.
      *: uint Logs begun on volumes that can use zHyperLink
           05  QJSTHLC                     PIC 9(9) BINARY.
      *: uint Logs begun with zHyperLink on
           05  QJSTHLE                     PIC 9(9) BINARY.
