#include "smfread/record/layout.h"

#include "smfread/record/copybook.h"

#include <stdlib.h>
#include <string.h>

enum {
    HEADER = SECTION_KINDS,
    EXTENDED_HEADER,
    COPYBOOKS
};

static const char *const paths[COPYBOOKS] = {
    [SECTION_QWHS] = "copybooks/QWHS.cpy",      [SECTION_QWHX] = "copybooks/QWHX.cpy",
    [SECTION_QWHC] = "copybooks/QWHC.cpy",      [SECTION_QSST] = "copybooks/QSST.cpy",
    [SECTION_QJST] = "copybooks/QJST.cpy",      [SECTION_QMST] = "copybooks/QMST.cpy",
    [SECTION_QIST] = "copybooks/QIST.cpy",      [SECTION_QPST] = "copybooks/QPST.cpy",
    [SECTION_QLST] = "copybooks/QLST.cpy",      [SECTION_Q5ST] = "copybooks/Q5ST.cpy",
    [SECTION_QEST] = "copybooks/QEST.cpy",      [SECTION_QTST] = "copybooks/QTST.cpy",
    [SECTION_QESD] = "copybooks/QESD.cpy",      [SECTION_QSPH] = "copybooks/QSPH.cpy",
    [SECTION_QSGM] = "copybooks/QSGM.cpy",      [SECTION_QSRS] = "copybooks/QSRS.cpy",
    [SECTION_QIS1] = "copybooks/QIS1.cpy",      [SECTION_QQST] = "copybooks/QQST.cpy",
    [SECTION_QCCT] = "copybooks/QCCT.cpy",      [SECTION_QCT_DSP] = "copybooks/QCTDSP.cpy",
    [SECTION_QCT_ADP] = "copybooks/QCTADP.cpy", [SECTION_QCT_SSL] = "copybooks/QCTSSL.cpy",
    [SECTION_QCT_DNS] = "copybooks/QCTDNS.cpy", [SECTION_QMAC] = "copybooks/QMAC.cpy",
    [SECTION_WTID] = "copybooks/WTID.cpy",      [SECTION_WTAS] = "copybooks/WTAS.cpy",
    [SECTION_WQ] = "copybooks/WQ.cpy",          [SECTION_QCST] = "copybooks/QCST.cpy",
    [HEADER] = "copybooks/SMFHDR.cpy",          [EXTENDED_HEADER] = "copybooks/SMFEXT.cpy",
};

struct layouts {
    struct layout all[COPYBOOKS];
};

struct layouts *layouts_load(const struct notifier *notifier)
{
    struct layouts *layouts = calloc(1, sizeof *layouts);

    if (!layouts) {
        notify_no_memory(notifier);
        return NULL;
    }
    for (size_t i = 0; i < COPYBOOKS; i++) {
        const struct embedded_file absent = {paths[i], "", 0};
        const struct embedded_file *file = embedded_find(paths[i]);
        if (!copybook_read(file ? file : &absent, &layouts->all[i], notifier)) {
            layouts_free(layouts);
            return NULL;
        }
    }
    return layouts;
}

void layouts_free(struct layouts *layouts)
{
    for (size_t i = 0; layouts && i < COPYBOOKS; i++)
        copybook_free(&layouts->all[i]);
    free(layouts);
}

const struct layout *layouts_get(const struct layouts *layouts, enum section_kind kind)
{
    return &layouts->all[kind];
}

const struct layout *layouts_header(const struct layouts *layouts)
{
    return &layouts->all[HEADER];
}

const struct layout *layouts_extended_header(const struct layouts *layouts)
{
    return &layouts->all[EXTENDED_HEADER];
}

const struct field *layout_field(const struct layout *layout, const char *name)
{
    for (size_t g = 0; g < layout->group_count; g++)
        for (size_t f = 0; f < layout->groups[g].field_count; f++)
            if (strcmp(layout->groups[g].fields[f].name, name) == 0)
                return &layout->groups[g].fields[f];
    return NULL;
}
