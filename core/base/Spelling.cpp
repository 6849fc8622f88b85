#include "core/base/Spelling.h"

#include <algorithm>
#include <vector>

namespace raymaze {

namespace {

/// Counts the letters that must be added, dropped, changed, or swapped with the next.
int editDistance(QStringView from, QStringView to)
{
    std::vector distance(from.size() + 1, std::vector<int>(to.size() + 1));
    for (int i = 0; i <= from.size(); ++i) {
        for (int j = 0; j <= to.size(); ++j) {
            int& least = distance[i][j];
            if (i == 0 || j == 0) {
                least = i + j;
                continue;
            }
            least = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                              distance[i - 1][j - 1] + int(from[i - 1] != to[j - 1])});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                least = std::min(least, distance[i - 2][j - 2] + 1);
        }
    }
    return distance.back().back();
}

} // namespace

QString nearestSpelling(const QString& typed, const QStringList& words)
{
    constexpr int longestCompared = 80;
    const QString letters = typed.left(longestCompared).toLower();
    int toBeat = std::max(2, int(letters.size()) / 2) + 1;
    QString nearest;
    for (const QString& word : words) {
        if (const int distance = editDistance(letters, word.left(longestCompared).toLower());
            distance < toBeat) {
            toBeat = distance;
            nearest = word;
        }
    }
    return nearest;
}

} // namespace raymaze
