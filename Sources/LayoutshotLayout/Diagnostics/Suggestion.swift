/// Finds what a misspelt name was meant to be.
package enum Suggestion {
    /// The candidate closest to `name`, ignoring case, if one is close enough to be worth suggesting.
    package static func nearest(to name: String, among candidates: some Sequence<String>) -> String? {
        let typed: [Character] = Array(name.lowercased().prefix(64))
        var best: (name: String, distance: Int)?
        for candidate in candidates.sorted() {
            let distance: Int = editDistance(typed, Array(candidate.lowercased().prefix(64)))
            if distance <= max(1, typed.count / 3), distance < best?.distance ?? .max { best = (candidate, distance) }
        }
        if let best { return best.name }
        let part = String(typed)
        return part.count < 3 ? nil : candidates.sorted().first { $0.lowercased().contains(part) }
    }

    /// "did you mean …?" when a candidate is near, or else the candidates themselves.
    package static func hint(for name: String, among candidates: [String]) -> String? {
        if let near = nearest(to: name, among: candidates) { return "did you mean '\(near)'?" }
        guard !candidates.isEmpty else { return nil }
        return "choose from " + candidates.prefix(24).joined(separator: ", ") + (candidates.count > 24 ? ", …" : "")
    }

    /// Insertions, deletions, replacements and swaps of neighbours.
    private static func editDistance(_ left: [Character], _ right: [Character]) -> Int {
        var older: [Int] = []
        var previous: [Int] = Array(0...right.count)
        for (i, letter) in left.enumerated() {
            var row: [Int] = [i + 1]
            for (j, other) in right.enumerated() {
                var cost: Int = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (letter == other ? 0 : 1))
                if i > 0, j > 0, letter == right[j - 1], left[i - 1] == other { cost = min(cost, older[j - 1] + 1) }
                row.append(cost)
            }
            older = previous
            previous = row
        }
        return previous[right.count]
    }
}
