#include "core/wording/Samples.h"

#include "core/wording/LiveText.h"

namespace raymaze {

QList<Sample> Samples::all()
{
    return {{LIVE_TR("Three courts: a maze with loops"), ":/samples/three-courts.raymaze"},
            {LIVE_TR("Pillar hall: a robot arena"), ":/samples/pillar-hall.raymaze"},
            {LIVE_TR("Gentle: easy Uncanny rules"), ":/samples/gentle.ruleseed"},
            {LIVE_TR("Cruel: hard Uncanny rules"), ":/samples/cruel.ruleseed"},
            {LIVE_TR("Hills: Uncanny rules with formulas"), ":/samples/hills.ruleseed"},
            {LIVE_TR("Sampler: a pack of mazes and boards"), ":/samples/sampler.raypack"}};
}

} // namespace raymaze
