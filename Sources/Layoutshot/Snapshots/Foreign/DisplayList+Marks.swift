import Foundation
import LayoutshotDisplay

extension DisplayList {
    /// One shape, image or run of text.
    struct Mark: Hashable {
        let command: Command
        /// Holds all its ink, in the page's coordinates. It is null when clips hide it.
        let box: CGRect

        /// Text that is blurred, as for its shadow, counts too.
        var isText: Bool { Self.isText(command) }

        private static func isText(_ command: Command) -> Bool {
            switch command {
            case .text: true
            case .blurred(let inner, _, _), .group(let inner, _, _), .transformed(let inner, _):
                inner.contains(where: isText)
            case .placed(let drawing, _): drawing.commands.contains(where: isText)
            default: false
            }
        }
    }

    /// Back to front.
    var marks: [Mark] {
        var marks: [Mark] = []
        func add(_ commands: [Command], map: Projection, clip: CGRect) {
            for command in commands {
                switch command {
                case .group(let inner, let path, _): add(inner, map: map, clip: clip.cut(to: path, map: map))
                case .transformed(let inner, let transform): add(inner, map: transform.then(map), clip: clip)
                case .masked(let inner, let mask): add(inner + mask, map: map, clip: clip)
                default: marks.append(Mark(command: command, box: map.bounds(of: command.bounds).intersection(clip)))
                }
            }
        }
        func add(_ layers: [Layer], map outer: Projection, clip outerClip: CGRect) {
            for layer in layers {
                let map: Projection = layer.transform.then(outer)
                let clip: CGRect = outerClip.cut(to: layer.clip, map: map)
                switch layer.content {
                case .drawing(let drawing): add(drawing.commands, map: map, clip: clip)
                case .group(let inner): add(inner, map: map, clip: clip)
                }
            }
        }
        add(layers, map: .identity, clip: CGRect(origin: .zero, size: size).insetBy(dx: -size.width, dy: -size.height))
        return marks
    }
}

extension CGRect {
    fileprivate func cut(to path: Path?, map: Projection) -> CGRect {
        path.map { intersection(map.bounds(of: $0.bounds)) } ?? self
    }
}
