import Foundation
import LayoutshotLayout

/// The boxes of an animation's elements in every frame, which is all that a reference keeps of most frames.
struct AnimationOutline: Encodable, Sendable {
    struct Frame: Encodable, Sendable {
        /// `[width, height, x, y]`: the viewport, and its content offset.
        let view: [Double]
        /// `[element, x, y, width, height, alpha, look]` in the content, for those that changed since the frame before.
        let boxes: [[Double]]
        let gone: [Int]
        let pixels: String?
    }

    struct Element: Encodable, Sendable {
        let key: String
        let label: String
        let category: String
    }

    /// Later frames are left out.
    private static let boxLimit: Int = 50_000

    private var elements: [Element] = []
    private var frames: [Frame] = []
    private let frameCount: Int

    init(_ file: FramesFile) {
        frameCount = file.screens.count
        var numbers: [ElementRecord.Key: Int] = [:]
        var previous: [Int: [Double]] = [:]
        var boxCount: Int = 0
        for screen in file.screens where boxCount <= Self.boxLimit {
            var current: [Int: [Double]] = [:]
            for element in screen.elements {
                let number: Int = numbers[element.key] ?? elements.count
                if numbers.updateValue(number, forKey: element.key) == nil { add(element.key, of: file) }
                let look = Double(element.look.flatMap { UInt32($0, radix: 16) } ?? 0)
                current[number] =
                    [Double(number)] + Self.rounded(element.screenFrame(at: .zero).parts + [element.alpha]) + [look]
            }
            let changed: [[Double]] = current.filter { previous[$0] != $1 }.sorted { $0.key < $1.key }.map(\.value)
            let view: [CGFloat] = [
                screen.size.width, screen.size.height, screen.contentOffset.x, screen.contentOffset.y,
            ]
            frames.append(
                Frame(
                    view: Self.rounded(view), boxes: changed,
                    gone: previous.keys.filter { current[$0] == nil }.sorted(),
                    pixels: screen.pixels))
            boxCount += changed.count + 1
            previous = current
        }
    }

    /// An item has its label only if no update gives its index path to another.
    private mutating func add(_ key: ElementRecord.Key, of file: FramesFile) {
        let id: ElementID = key.id
        let labels: [Int: String]? =
            file.details?.frameCount == frameCount ? file.details?.sections[id.section]?.labels : nil
        let label: String = id.category == .cell ? labels?[id.item] ?? "\(id.section).\(id.item)" : id.kind
        elements.append(Element(key: FramesFile.name(of: key), label: label, category: id.category.rawValue))
    }

    private static func rounded(_ lengths: [CGFloat]) -> [Double] { lengths.map { (Double($0) * 100).rounded() / 100 } }
}
