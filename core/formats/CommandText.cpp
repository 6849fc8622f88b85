#include "core/formats/CommandText.h"

#include <string_view>

namespace raymaze {
namespace {

// A number is written five bits at a time, lowest first. The second half of the digits means "more
// follows".
constexpr std::string_view commandDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int digitBits = 5;
constexpr unsigned moreFollows = 1 << digitBits;
constexpr int mostDigitsOfNumber = 5;
constexpr int commandLineLength = 92;

/// An even number is one tick, with its turn. An odd number is one of these, with a value.
enum class Operation { Repeat, SetForward, SetRight, SetButtons };

unsigned buttonsOf(Command command)
{
    return (command.fire ? 1U : 0U) | (command.unlock ? 2U : 0U) | (command.dash ? 4U : 0U) |
           unsigned(command.weapon) << 3 | unsigned(command.upgrade) << 5;
}

/// Maps 0, -1, 1, -2 ... to 0, 1, 2, 3 ..., so that small numbers of either sign stay short.
unsigned toZigzag(int value)
{
    return value < 0 ? unsigned(-value) * 2 - 1 : unsigned(value) * 2;
}

int fromZigzag(unsigned value)
{
    return value % 2 == 1 ? -int(value / 2) - 1 : int(value / 2);
}

void appendNumber(QStringList& lines, unsigned number)
{
    if (lines.isEmpty() || lines.back().size() >= commandLineLength)
        lines.append(QString());
    for (; number >= moreFollows; number >>= digitBits)
        lines.back() += QLatin1Char(commandDigits[moreFollows | number % moreFollows]);
    lines.back() += QLatin1Char(commandDigits[number]);
}

class CommandDecoder {
public:
    explicit CommandDecoder(int maxTicks) : m_maxTicks(maxTicks) {}

    std::vector<Command> takeCommands() { return std::move(m_commands); }

    std::optional<FileError::Cause> apply(unsigned number)
    {
        if (number % 2 == 0) {
            if (!assign(m_command.turn, fromZigzag(number / 2), Command::maxTurn))
                return FileError::Cause::DamagedRecording;
            return addTicks(1);
        }
        const unsigned value = number / 8;
        bool isValid = false;
        switch (Operation(number / 2 % 4)) {
        case Operation::Repeat: return addTicks(value);
        case Operation::SetForward:
            isValid = assign(m_command.forward, fromZigzag(value), Command::fullSpeed);
            break;
        case Operation::SetRight:
            isValid = assign(m_command.right, fromZigzag(value), Command::fullSpeed);
            break;
        case Operation::SetButtons:
            m_command.fire = (value & 1) != 0;
            m_command.unlock = (value & 2) != 0;
            m_command.dash = (value & 4) != 0;
            m_command.weapon = value >> 3 & 3;
            m_command.upgrade = value >> 5 & 3;
            isValid = buttonsOf(m_command) == value;
            break;
        }
        return isValid ? std::nullopt : std::optional(FileError::Cause::DamagedRecording);
    }

private:
    template <typename Field>
    static bool assign(Field& field, int value, int largest)
    {
        field = Field(value);
        return std::abs(value) <= largest;
    }

    std::optional<FileError::Cause> addTicks(unsigned count)
    {
        if (m_commands.size() + count > m_maxTicks)
            return FileError::Cause::TooLong;
        m_commands.insert(m_commands.end(), count, m_command);
        return std::nullopt;
    }

    std::size_t m_maxTicks;
    Command m_command;
    std::vector<Command> m_commands;
};

} // namespace

QStringList commandLines(const std::vector<Command>& commands)
{
    QStringList lines;
    const auto write = [&](Operation operation, unsigned value) {
        appendNumber(lines, value * 8 + unsigned(operation) * 2 + 1);
    };
    Command before;
    for (auto command = commands.begin(); command != commands.end();) {
        if (command->forward != before.forward)
            write(Operation::SetForward, toZigzag(command->forward));
        if (command->right != before.right)
            write(Operation::SetRight, toZigzag(command->right));
        if (buttonsOf(*command) != buttonsOf(before))
            write(Operation::SetButtons, buttonsOf(*command));
        appendNumber(lines, toZigzag(command->turn) * 2);

        before = *command;
        const auto next =
            std::find_if(command, commands.end(), [&](Command other) { return other != before; });
        if (next - command > 1)
            write(Operation::Repeat, unsigned(next - command - 1));
        command = next;
    }
    return lines;
}

Loaded<std::vector<Command>> commandsFromLines(const QStringList& lines, int maxTicks)
{
    CommandDecoder decoder(maxTicks);
    for (int row = 0; row < lines.size(); ++row) {
        const QStringView line = QStringView(lines[row]).trimmed();
        unsigned number = 0;
        int digits = 0;
        for (int column = 0; column < line.size(); ++column) {
            const Place place{.row = row + 1, .column = column + 1};
            const std::size_t digit = commandDigits.find(line[column].toLatin1());
            const bool isLast = digit < moreFollows;
            if (digit == std::string_view::npos ||
                (!isLast && (digits + 1 == mostDigitsOfNumber || column + 1 == line.size())))
                return FileError{FileError::Cause::DamagedRecording, place};
            number |= unsigned(digit % moreFollows) << digitBits * digits++;
            if (!isLast)
                continue;
            if (const auto fault = decoder.apply(number))
                return FileError{*fault, place};
            number = 0;
            digits = 0;
        }
    }
    return decoder.takeCommands();
}

} // namespace raymaze
