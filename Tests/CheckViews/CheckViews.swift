import Foundation
import Layoutshot
import LayoutshotUIKit

/// Builds each recorded view tree in a folder through UIKit's public API, and compares the frames.
@main
@MainActor
struct CheckViews {
    static func main() {
        let arguments: [String] = Array(CommandLine.arguments.dropFirst())
        let paths: [String] = arguments.first.flatMap { try? FileManager.default.subpathsOfDirectory(atPath: $0) } ?? []
        let files: [String] = paths.filter { $0.hasSuffix(".json") }.sorted()
        guard arguments.count == 1, !files.isEmpty else {
            print("usage: CheckViews FOLDER, a folder that holds cases as JSON files")
            exit(2)
        }
        var agreeing: Int = 0
        for file in files {
            let differences: [String]
            do {
                let data = try Data(contentsOf: URL(fileURLWithPath: arguments[0]).appendingPathComponent(file))
                differences = try check(JSONDecoder().decode(ViewCase.self, from: data))
            } catch {
                differences = ["\(error)"]
            }
            for difference in differences { print("\(file): \(difference)") }
            if differences.isEmpty { agreeing += 1 }
        }
        print("\(agreeing) of \(files.count) cases agree")
        exit(agreeing == files.count ? 0 : 1)
    }

    private static func check(_ recorded: ViewCase) throws -> [String] {
        var differences: [String]?
        let width: CGFloat = recorded.root.role == "controllerView" ? recorded.root.frame?[2] ?? 375 : 375
        var scene = Scene(
            device: Device(width: width, height: 812, scale: recorded.scale),
            view: {
                differences = try compare(recorded.expected, with: ViewTree(recorded), tolerance: recorded.tolerance)
                return UIView(frame: CGRect(x: 0, y: 0, width: 1, height: 1))
            })
        scene.textSize = try textSize(recorded.preferredContentSizeCategory ?? "large")
        _ = try scene.frames()
        return differences ?? ["the case was never built"]
    }

    private static func compare(_ expected: ViewCase.Expected, with tree: ViewTree, tolerance: CGFloat) -> [String] {
        func difference(_ name: String, _ found: [CGFloat]?, _ wanted: [CGFloat?]) -> String? {
            func text(_ numbers: [CGFloat?]) -> String {
                numbers.map { $0.map { String(format: "%g", Double($0)) } ?? "?" }.joined(separator: ", ")
            }
            guard let found else { return "there is no \(name)" }
            let agrees: Bool =
                found.count == wanted.count
                && zip(found, wanted).allSatisfy { abs($0 - ($1 ?? $0)) <= tolerance + 1e-9 }
            return agrees ? nil : "\(name) is [\(text(found))], and UIKit's is [\(text(wanted))]"
        }
        let size: CGSize = tree.root.bounds.size
        var differences: [String?] = [expected.size.flatMap { difference("the size", [size.width, size.height], $0) }]
        for (id, wanted) in (expected.frames ?? [:]).sorted(by: { $0.key < $1.key }) {
            differences.append(
                difference(id, tree.frame(of: id).map { [$0.minX, $0.minY, $0.width, $0.height] }, wanted))
        }
        if differences == [nil], expected.size == nil { return ["the case expects nothing"] }
        return differences.compactMap { $0 }
    }

    private static func textSize(_ category: String) throws -> TextSize {
        let names: [String] = [
            "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
            "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
            "accessibilityExtraExtraExtraLarge",
        ]
        return try lookUp(category, in: Dictionary(uniqueKeysWithValues: zip(names, TextSize.allCases)))
    }
}
