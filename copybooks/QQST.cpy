      * QQST, a section of IBM MQ for z/OS SMF records. It is found in
      * 115.216, triplet 1, from MQ 9.3 on. Older releases write less of
      * it.
      *: sections One queue in one interval
       01  QQST.
           05  QQSTID                      PIC 9(4) BINARY.
      *: length
           05  QQSTLL                      PIC 9(4) BINARY.
      *: eyecatcher D8D8E2E3 QQST in EBCDIC
           05  QQSTEYEC                    PIC X(4).
      *: text Queue
           05  QQSTQNAM                    PIC X(48).
      *: flags QQSTFLAG
           05  QQSTFLAG                    PIC 9(9) BINARY.
      *: int none=FFFF Pageset
           05  QQSTPSID                    PIC S9(4) BINARY.
      *: int none=FFFF Bufferpool
           05  QQSTBPID                    PIC S9(4) BINARY.
      *: text Qsg name
           05  QQSTQSGN                    PIC X(4).
      *: text Structure
           05  QQSTCFST                    PIC X(12).
      *: int Current depth
           05  QQSTDPTH                    PIC S9(9) BINARY.
      *: uint Output handles
           05  QQSTOPCT                    PIC 9(9) BINARY.
      *: uint Input handles
           05  QQSTIPCT                    PIC 9(9) BINARY.
      *: uint Max age
           05  QQSTMAGE                    PIC 9(9) BINARY.
      *: uint Qtime short
           05  QQSTQTST                    PIC 9(9) BINARY.
      *: uint Qtime long
           05  QQSTQTLT                    PIC 9(9) BINARY.
      *: clock Last put
           05  QQSTLPUT                    PIC 9(18) BINARY.
      *: clock Last get
           05  QQSTLGET                    PIC 9(18) BINARY.
      *: uint Queue depth high water
           05  QQSTDPHI                    PIC 9(9) BINARY.
      *: uint Queue depth low water
           05  QQSTDPLO                    PIC 9(9) BINARY.
      *: uint Put
           05  QQSTPUTS                    PIC 9(18) BINARY.
      *: uint Put1
           05  QQSTPUT1                    PIC 9(18) BINARY.
      *: uint Put np
           05  QQSTNPPT                    PIC 9(18) BINARY.
      *: uint Put p
           05  QQSTPPT                     PIC 9(18) BINARY.
      *: uint Put1 np
           05  QQSTNPP1                    PIC 9(18) BINARY.
      *: uint Put1 p
           05  QQSTPP1                     PIC 9(18) BINARY.
      *: uint Put bytes
           05  QQSTPUTB                    PIC 9(18) BINARY.
      *: uint Put1 bytes
           05  QQSTPT1B                    PIC 9(18) BINARY.
      *: uint Put bytes np
           05  QQSTNPPB                    PIC 9(18) BINARY.
      *: uint Put bytes p
           05  QQSTPPB                     PIC 9(18) BINARY.
      *: uint Put1 bytes np
           05  QQSTNP1B                    PIC 9(18) BINARY.
      *: uint Put1 bytes p
           05  QQSTP1B                     PIC 9(18) BINARY.
      *: uint Put fail
           05  QQSTFLPT                    PIC 9(18) BINARY.
      *: uint Put1 fail
           05  QQSTFLP1                    PIC 9(18) BINARY.
      *: uint Fast put messages
           05  QQSTFPTC                    PIC 9(18) BINARY.
      *: uint Fast put bytes
           05  QQSTFPTB                    PIC 9(18) BINARY.
      *: uint Streamed
           05  QQSTSTRM                    PIC 9(18) BINARY.
      *: uint Msg length min
           05  QQSTMSMI                    PIC 9(18) BINARY.
      *: uint Msg length max
           05  QQSTMSMA                    PIC 9(18) BINARY.
      *: uint Msg length ave
           05  QQSTMSAV                    PIC 9(18) BINARY.
      *: uint Get
           05  QQSTGETS                    PIC 9(18) BINARY.
      *: uint Get p
           05  QQSTNPDG                    PIC 9(18) BINARY.
      *: uint Get np
           05  QQSTPDG                     PIC 9(18) BINARY.
      *: uint Get bytes
           05  QQSTGETB                    PIC 9(18) BINARY.
      *: uint Get bytes np
           05  QQSTNPDB                    PIC 9(18) BINARY.
      *: uint Get bytes p
           05  QQSTPDB                     PIC 9(18) BINARY.
      *: uint Browse
           05  QQSTBRWS                    PIC 9(18) BINARY.
      *: uint Browse p
           05  QQSTNPBR                    PIC 9(18) BINARY.
      *: uint Browse np
           05  QQSTPBR                     PIC 9(18) BINARY.
      *: uint Browse bytes
           05  QQSTBRWB                    PIC 9(18) BINARY.
      *: uint Browse bytes np
           05  QQSTNPBB                    PIC 9(18) BINARY.
      *: uint Browse bytes p
           05  QQSTPBB                     PIC 9(18) BINARY.
      *: uint Get fail
           05  QQSTFLGT                    PIC 9(18) BINARY.
      *: uint Get fail no msg
           05  QQSTNMAG                    PIC 9(18) BINARY.
      *: uint Get fail trunc
           05  QQSTTMFG                    PIC 9(18) BINARY.
      *: uint Browse fail
           05  QQSTFLBR                    PIC 9(18) BINARY.
      *: uint Browse fail no msg
           05  QQSTNMAB                    PIC 9(18) BINARY.
      *: uint Browse fail trunc
           05  QQSTTMFB                    PIC 9(18) BINARY.
      *: uint Get wait fail
           05  QQSTFLGW                    PIC 9(18) BINARY.
      *: uint Get wait retry
           05  QQSTRDGW                    PIC 9(18) BINARY.
      *: uint Browse wait fail
           05  QQSTFLBW                    PIC 9(18) BINARY.
      *: uint Browse wait retry
           05  QQSTRDBW                    PIC 9(18) BINARY.
      *: uint Get signal accepted
           05  QQSTSAGT                    PIC 9(18) BINARY.
      *: uint Browse signal accepted
           05  QQSTSABR                    PIC 9(18) BINARY.
      *: uint Input count max
           05  QQSTIPHI                    PIC 9(9) BINARY.
      *: uint Input count min
           05  QQSTIPLO                    PIC 9(9) BINARY.
      *: uint Output count max
           05  QQSTOPHI                    PIC 9(9) BINARY.
      *: uint Output count min
           05  QQSTOPLO                    PIC 9(9) BINARY.
      *: uint Open
           05  QQSTOPEN                    PIC 9(18) BINARY.
      *: uint Close
           05  QQSTCLOS                    PIC 9(18) BINARY.
      *: uint Inq
           05  QQSTINQR                    PIC 9(18) BINARY.
      *: uint Set
           05  QQSTSET                     PIC 9(18) BINARY.
      *: uint Expired
           05  QQSTEXPR                    PIC 9(18) BINARY.
      *: uint Rollback put
           05  QQSTRBPT                    PIC 9(18) BINARY.
      *: uint Rollback get
           05  QQSTRBGT                    PIC 9(18) BINARY.
      *: uint Otel prop put
           05  QQSTOCPA                    PIC 9(18) BINARY.
      *: uint Otel prop get
           05  QQSTOCGA                    PIC 9(18) BINARY.
      *: uint Otel disc put
           05  QQSTOAHC                    PIC 9(18) BINARY.
      *: uint Otel inval put
           05  QQSTOCPD                    PIC 9(18) BINARY.
      *: uint Otel max props put
           05  QQSTOCMP                    PIC 9(18) BINARY.
      *: uint Otel inval get
           05  QQSTOCGD                    PIC 9(18) BINARY.
      *: uint Otel state trunc put
           05  QQSTOCPS                    PIC 9(18) BINARY.
      *: uint Otel state trunc get
           05  QQSTOCGS                    PIC 9(18) BINARY.
      *: uint Otel spans consumer
           05  QQSTOSCS                    PIC 9(18) BINARY.
      *: uint Otel spans producer
           05  QQSTOSPS                    PIC 9(18) BINARY.
      *: uint Otel nosample put
           05  QQSTOSNS                    PIC 9(18) BINARY.
      *: uint Otel disc get
           05  QQSTOCDA                    PIC 9(18) BINARY.
      *: uint Otel span limit producer
           05  QQSTOSPL                    PIC 9(18) BINARY.
      *: uint Otel span limit consumer
           05  QQSTOSCL                    PIC 9(18) BINARY.
      *: uint Otel span limit storage
           05  QQSTOSFS                    PIC 9(18) BINARY.
