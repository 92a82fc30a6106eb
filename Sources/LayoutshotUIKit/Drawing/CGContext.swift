import Foundation
import LayoutshotDisplay

public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference
    case exclusion, hue, saturation, color, luminosity, clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver
    case destinationIn, destinationOut, destinationAtop, xor, plusDarker, plusLighter
}

public enum CGInterpolationQuality: Int32, Sendable { case `default`, none, low, high, medium }

/// Records what an app draws as commands. It has no pixels.
public final class CGContext {
    /// What `saveGState` keeps.
    struct State {
        /// From the app's coordinates to the drawing's points.
        var transform: CGAffineTransform = .identity
        var fill: RGBA = .black
        var stroke: RGBA = .black
        var line: LineStyle = .init()
        var alpha: CGFloat = 1
        var blendMode: CGBlendMode = .normal
        var shadow: (offset: CGSize, blur: CGFloat, color: RGBA)?
        /// In the drawing's points, as are the masks.
        var clips: [Path] = []
        var masks: [[Command]] = []
    }

    /// What can be drawn on, in points.
    let bounds: CGRect
    let scale: CGFloat
    var state: State = .init()
    /// The path that is being built, in the drawing's points.
    var building: CGMutablePath = .init()
    private(set) var commands: [Command] = []
    private var saved: [State] = []
    /// What was drawn before each transparency layer that is still open.
    private var underLayers: [[Command]] = []

    public var interpolationQuality: CGInterpolationQuality = .default

    init(bounds: CGRect, scale: CGFloat) {
        self.bounds = bounds
        self.scale = scale
    }

    /// All that was drawn, cut to the bounds.
    var clippedCommands: [Command] {
        guard !commands.isEmpty, !bounds.contains(Command.bounds(of: commands)) else { return commands }
        return [.group(commands, clip: Path(rectangle: bounds), opacity: 1)]
    }

    /// Draws commands that are in the app's current coordinates.
    func add(_ drawn: [Command]) { composite(drawn.transformed(by: Projection(state.transform))) }

    /// Draws commands that are in the drawing's points, with the current shadow, alpha, clip and blend mode.
    func composite(_ drawn: [Command]) {
        guard !drawn.isEmpty else { return }
        var source: [Command] = drawn
        if let shadow = state.shadow {
            let offset = CGPoint(x: shadow.offset.width, y: shadow.offset.height)
            source.insert(.shadow(of: drawn, color: shadow.color, offset: offset, blur: shadow.blur), at: 0)
        }
        source = clipped(source.faded(to: state.alpha))
        switch state.blendMode {
        case .normal: commands += source
        case .destinationOver: commands = source + commands
        case .sourceAtop: commands.append(.masked(source, by: commands))
        case .sourceIn: commands = erased(under: drawn) + [.masked(source, by: commands)]
        case .destinationIn: commands = erased(under: drawn) + [.masked(commands, by: source)]
        case .copy: commands = erased(under: drawn) + source
        case .clear: commands = erased(under: drawn)
        case .destinationOut where drawn.isOneOpaqueFill && state.alpha >= 1: commands = erased(under: drawn)
        default:
            Host.current.warnOfNoEffect("the blend mode \(state.blendMode)", hint: "it is drawn as normal")
            commands += source
        }
    }

    func blending(_ mode: CGBlendMode, alpha: CGFloat, _ draw: () -> Void) {
        saveGState()
        state.blendMode = mode
        state.alpha *= alpha
        draw()
        restoreGState()
    }

    public func saveGState() { saved.append(state) }
    public func restoreGState() { state = saved.popLast() ?? state }

    public func beginTransparencyLayer(auxiliaryInfo: [AnyHashable: Any]?) {
        saveGState()
        underLayers.append(commands)
        commands = []
        state.alpha = 1
        state.shadow = nil
        state.blendMode = .normal
    }

    public func endTransparencyLayer() {
        guard let under = underLayers.popLast() else { return }
        let layer: [Command] = commands
        commands = under
        restoreGState()
        composite(layer)
    }

    private func clipped(_ source: [Command]) -> [Command] {
        let cut: [Command] = state.clips.reduce(source) { [.group($0, clip: $1, opacity: 1)] }
        return state.masks.reduce(cut) { [.masked($0, by: $1)] }
    }

    /// What is there already, without the area that `drawn` covers within the clip.
    private func erased(under drawn: [Command]) -> [Command] {
        guard !commands.isEmpty else { return [] }
        var area = Path(rectangle: Command.bounds(of: drawn))
        if drawn.count == 1, case .fill(let path, _) = drawn[0] { area = path }
        if drawn.count == 1, case .line = drawn[0] {
            Host.current.warnOfNoEffect("the blend mode \(state.blendMode) on a stroke", hint: "fill a path instead")
            return commands
        }
        if state.clips.isEmpty, area.rectangle?.contains(bounds) == true { return [] }
        // What survives lies outside one of the outlines: outside the first, or inside it and outside the second, and so on.
        let everything = Path(rectangle: bounds.insetBy(dx: -1, dy: -1))
        return (state.clips + [area]).reduce([]) { kept, outline in
            let outside: Command = .group(commands, clip: everything.cutting(outline), opacity: 1)
            return kept.isEmpty ? [outside] : [outside, .group(kept, clip: outline, opacity: 1)]
        }
    }
}

extension [Command] {
    fileprivate var isOneOpaqueFill: Bool {
        if count == 1, case .fill(_, .solid(let color)) = self[0] { color.alpha >= 1 } else { false }
    }
}
