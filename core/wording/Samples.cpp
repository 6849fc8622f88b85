#include "core/wording/Samples.h"

#include <QCoreApplication>

namespace raymaze {

QList<Sample> samples()
{
    return {{QCoreApplication::translate("Samples", "Three courts: a maze with loops"),
             ":/samples/three-courts.raymaze"},
            {QCoreApplication::translate("Samples", "Pillar hall: a robot arena"),
             ":/samples/pillar-hall.raymaze"},
            {QCoreApplication::translate("Samples", "Gentle: easy Uncanny rules"),
             ":/samples/gentle.ruleseed"},
            {QCoreApplication::translate("Samples", "Cruel: hard Uncanny rules"),
             ":/samples/cruel.ruleseed"}};
}

} // namespace raymaze
