#include "app/system/desktop/Desktop.h"
#include "app/system/desktop/MacAppKit.h"

#include <QtGlobal>

#include <IOKit/pwr_mgt/IOPMLib.h>

namespace raymaze {
namespace {

class PowerAssertion : public ScreenSaverInhibitor {
public:
    PowerAssertion()
    {
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep,
                                    kIOPMAssertionLevelOn, CFSTR("Raymaze"), &m_assertion);
    }
    ~PowerAssertion() override { IOPMAssertionRelease(m_assertion); }
    Q_DISABLE_COPY_MOVE(PowerAssertion)

private:
    IOPMAssertionID m_assertion = kIOPMNullAssertionID;
};

} // namespace

void askSystemReducesMotion(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    answer(appkit::reducesMotion());
}

void askScreenReaderRuns(QObject* /*context*/, const std::function<void(bool)>& answer)
{
    answer(appkit::runsVoiceOver());
}

std::unique_ptr<ScreenSaverInhibitor> inhibitScreenSaver()
{
    return std::make_unique<PowerAssertion>();
}

} // namespace raymaze
