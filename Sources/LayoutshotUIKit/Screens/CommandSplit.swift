import Foundation
import LayoutshotDisplay

/// Commands cut in two at a marked rectangle, with what the groups around the mark do to it.
struct CommandSplit {
    private(set) var before: [Command] = []
    private(set) var after: [Command] = []
    /// The rectangle's corners, clockwise from its own top left; nil when it is not drawn.
    private(set) var corners: [CGPoint]?
    private(set) var clips: [Path] = []
    private(set) var opacity: Double = 1
    /// Whether a mask lies over the rectangle, which layers cannot carry.
    private(set) var isMasked: Bool = false

    /// - Parameter mark: What the rectangle is filled with.
    init(_ commands: [Command], at mark: Paint) {
        for (index, command) in commands.enumerated() where take(command, mark: mark) {
            before = commands[..<index] + before
            after += commands[(index + 1)...]
            return
        }
        before = commands
    }

    /// Becomes the split of `command`, if the mark is in it.
    private mutating func take(_ command: Command, mark: Paint) -> Bool {
        switch command {
        case .fill(let path, mark):
            corners = path.bounds.corners
        case .group(let inner, let clip, let alpha):
            guard take(inner, mark: mark, wrap: { .group($0, clip: clip, opacity: alpha) }) else { return false }
            clips += [clip].compactMap(\.self)
            opacity *= alpha
        case .transformed(let inner, let map):
            guard take(inner, mark: mark, wrap: { .transformed($0, map) }) else { return false }
            corners = corners?.map(map.apply)
            clips = clips.map { $0.mapped(map.apply) }
        case .masked(let inner, let mask):
            guard take(inner, mark: mark, wrap: { .masked($0, by: mask) }) else { return false }
            isMasked = true
        default:
            return false
        }
        return true
    }

    private mutating func take(_ commands: [Command], mark: Paint, wrap: ([Command]) -> Command) -> Bool {
        let inner = CommandSplit(commands, at: mark)
        guard inner.corners != nil else { return false }
        self = inner
        before = before.isEmpty ? [] : [wrap(before)]
        after = after.isEmpty ? [] : [wrap(after)]
        return true
    }
}
