#include "app/cli/Commands.h"
#include "core/formats/MazeFile.h"
#include "render/cpu/CpuRenderer.h"
#include "render/scenery/MazeScene.h"

#include <QBuffer>

namespace raymaze {
namespace {

constexpr int largestShot = 8192;

QSize shotSize(Arguments& arguments)
{
    const auto [width, height] = arguments.pair("size", u'x');
    const auto fits = [](double side) {
        return side >= 1 && side <= largestShot && side == std::floor(side);
    };
    if (fits(width) && fits(height))
        return {int(width), int(height)};
    arguments.reject("size", Cli::tr("a width and a height from 1 to %1").arg(largestShot));
    return {};
}

void checkStandpoint(Arguments& arguments, const Maze& maze, Vec2 point)
{
    const int width = maze.grid.width();
    const int height = maze.grid.height();
    if (point.x < 0 || point.y < 0 || point.x >= width || point.y >= height)
        arguments.reject(
            "at", Cli::tr("a place within the maze's %1 x %2 squares").arg(width).arg(height));
    else if (maze.isWall(Square::at(point)))
        arguments.reject("at", Cli::tr("a place outside the walls"));
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray depthLines(const Frame& frame)
{
    QByteArray lines;
    for (const Column& column : frame.columns())
        lines += QByteArray::number(column.depth, 'f', 6) + '\n';
    return lines;
}

ExitStatus takeShot(Arguments& arguments, Console& console)
{
    const auto [x, y] = arguments.pair("at", u',');
    Camera camera{{x, y},
                  Angle::fromDegrees(arguments.number("facing", -36'000, 36'000)).direction()};
    if (arguments.has("fov"))
        camera.fieldOfView = arguments.number("fov", 10, 150);
    const QSize size = shotSize(arguments);
    const QString output = arguments.outputPath("output");
    const QString depths = arguments.has("depth") ? arguments.outputPath("depth") : QString();
    if (arguments.error())
        return ExitStatus::BadInput;

    const std::optional<Maze> maze = console.read(arguments.files().front(), parseMaze);
    if (maze)
        checkStandpoint(arguments, *maze, camera.position);
    if (!maze || arguments.error())
        return ExitStatus::BadInput;

    Scene scene = stillScene(*maze, themeFor(*maze), [&arguments](const QByteArray& /*file*/) {
        return arguments.has("pictures");
    });
    scene.camera = camera;
    scene.rayLength = std::numeric_limits<double>::infinity();
    CpuRenderer renderer;
    return writeStatus(
        console.write(output, pngOf(renderer.render(scene, size))) &&
        (!arguments.has("depth") || console.write(depths, depthLines(renderer.frame()))));
}

} // namespace

CliCommand shotCommand()
{
    return {
        "shot",
        Cli::tr("Draws a view of a maze."),
        {"raymaze-cli shot FILE --at X,Y --facing DEG [--fov DEG] --size WxH -o OUT.png [--depth "
         "OUT.txt] [--pictures]",
         Cli::tr("Draws a view of a maze, without the HUD, by the CPU renderer."),
         {{"at", Cli::tr("The camera, in squares. 1.5,1.5 is the first cell's centre."), "X,Y"},
          {"facing", Cli::tr("0 is east, 90 south."), "DEG"},
          {"fov", Cli::tr("The horizontal field of view, from 10 to 150. The default is 70."),
           "DEG"},
          {"size", Cli::tr("The picture's size in pixels."), "WxH"},
          {{"o", "output"}, Cli::tr("The PNG file to write."), "OUT.png"},
          {"pictures",
           Cli::tr("Shows the pictures on the walls sharp. Without it they are blurred.")},
          {"depth", Cli::tr("Also writes each column's wall distance, one a line."), "OUT.txt"}},
         1,
         1},
        takeShot};
}

} // namespace raymaze
