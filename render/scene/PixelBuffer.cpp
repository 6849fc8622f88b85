#include "render/scene/PixelBuffer.h"

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace raymaze {
namespace {

constexpr std::align_val_t pageAlignment{4096};

} // namespace

PixelBuffer::PixelBuffer(std::size_t count)
    : m_pixels(static_cast<QRgb*>(::operator new(count * sizeof(QRgb), pageAlignment)))
{
#ifdef Q_OS_LINUX
    // With small pages, each column of a texture costs a miss in the processor's page table, and
    // a frame takes about a sixth longer.
    madvise(m_pixels.get(), count * sizeof(QRgb), MADV_HUGEPAGE);
#endif
}

void PixelBuffer::Deleter::operator()(QRgb* pixels) const
{
    ::operator delete(pixels, pageAlignment);
}

} // namespace raymaze
