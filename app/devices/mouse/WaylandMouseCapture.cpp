#include "app/devices/mouse/MouseCapture.h"

#include <QGuiApplication>
#include <QWidget>
#include <QWindow>

#include <pointer-constraints-unstable-v1.h>
#include <qpa/qplatformnativeinterface.h>
#include <relative-pointer-unstable-v1.h>
#include <wayland-client.h>

namespace raymaze {
namespace {

template <typename Proxy, void (*destroy)(Proxy*)>
struct ProxyDeleter {
    void operator()(Proxy* proxy) const { destroy(proxy); }
};
template <typename Proxy, void (*destroy)(Proxy*)>
using Owned = std::unique_ptr<Proxy, ProxyDeleter<Proxy, destroy>>;

template <typename Resource>
Resource* fromQt(const char* name)
{
    return static_cast<Resource*>(
        QGuiApplication::platformNativeInterface()->nativeResourceForIntegration(name));
}

/// A Wayland client cannot move the pointer, so the compositor is asked to hold it still.
class WaylandMouseCapture : public MouseCapture {
public:
    explicit WaylandMouseCapture(QWidget* view) : m_view(view)
    {
        static constexpr wl_registry_listener listener{
            [](void* self, wl_registry* registry, uint32_t name, const char* interface, uint32_t) {
                static_cast<WaylandMouseCapture*>(self)->bind(registry, name, interface);
            },
            [](void*, wl_registry*, uint32_t) {}};
        auto* display = fromQt<wl_display>("wl_display");
        const Owned<wl_registry, wl_registry_destroy> registry(wl_display_get_registry(display));
        wl_registry_add_listener(registry.get(), &listener, this);
        wl_display_roundtrip(display);
        view->installEventFilter(this);
    }

    bool isSupported() const { return m_constraints && m_relativePointers; }

    bool start() override
    {
        static constexpr zwp_relative_pointer_v1_listener listener{
            [](void* self, zwp_relative_pointer_v1*, uint32_t, uint32_t, wl_fixed_t, wl_fixed_t,
               wl_fixed_t unacceleratedX, wl_fixed_t) {
                emit static_cast<WaylandMouseCapture*>(self)->moved(
                    wl_fixed_to_double(unacceleratedX));
            }};
        auto* pointer = fromQt<wl_pointer>("wl_pointer");
        auto* surface = static_cast<wl_surface*>(
            QGuiApplication::platformNativeInterface()->nativeResourceForWindow(
                "surface", m_view->window()->windowHandle()));
        if (!pointer || !surface)
            return false;
        // Without a region the lock would cover the whole window. The pointer could then be held
        // over the menu bar or the title bar, where firing would click on them.
        const Owned<wl_region, wl_region_destroy> region(
            wl_compositor_create_region(fromQt<wl_compositor>("compositor")));
        const QRect view = viewInSurface();
        wl_region_add(region.get(), view.x(), view.y(), view.width(), view.height());
        m_lock.reset(zwp_pointer_constraints_v1_lock_pointer(
            m_constraints.get(), surface, pointer, region.get(),
            ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT));
        m_motion.reset(zwp_relative_pointer_manager_v1_get_relative_pointer(
            m_relativePointers.get(), pointer));
        zwp_relative_pointer_v1_add_listener(m_motion.get(), &listener, this);
        return true;
    }

    void stop() override
    {
        m_motion.reset();
        m_lock.reset();
    }

protected:
    bool eventFilter(QObject* /*view*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize && m_lock) {
            stop();
            if (!start())
                emit lost();
        }
        return false;
    }

private:
    /// Returns the view's bounds in the Wayland surface, which includes the window's frame if Qt
    /// draws that itself.
    QRect viewInSurface() const
    {
        const QWidget* window = m_view->window();
        const QMargins frame = window->windowHandle()->frameMargins();
        return {m_view->mapTo(window, QPoint(frame.left(), frame.top())), m_view->size()};
    }

    void bind(wl_registry* registry, uint32_t name, std::string_view interface)
    {
        if (interface == zwp_pointer_constraints_v1_interface.name)
            m_constraints.reset(static_cast<zwp_pointer_constraints_v1*>(
                wl_registry_bind(registry, name, &zwp_pointer_constraints_v1_interface, 1)));
        else if (interface == zwp_relative_pointer_manager_v1_interface.name)
            m_relativePointers.reset(static_cast<zwp_relative_pointer_manager_v1*>(
                wl_registry_bind(registry, name, &zwp_relative_pointer_manager_v1_interface, 1)));
    }

    QWidget* m_view;
    Owned<zwp_pointer_constraints_v1, zwp_pointer_constraints_v1_destroy> m_constraints;
    Owned<zwp_relative_pointer_manager_v1, zwp_relative_pointer_manager_v1_destroy>
        m_relativePointers;
    Owned<zwp_locked_pointer_v1, zwp_locked_pointer_v1_destroy> m_lock;
    Owned<zwp_relative_pointer_v1, zwp_relative_pointer_v1_destroy> m_motion;
};

} // namespace

std::unique_ptr<MouseCapture> createWaylandMouseCapture(QWidget* view)
{
    auto capture = std::make_unique<WaylandMouseCapture>(view);
    return capture->isSupported() ? std::move(capture) : nullptr;
}

} // namespace raymaze
