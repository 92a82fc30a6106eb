import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Draws templates that belong to no element, and so have no record.
package final class OverlayRenderer {
    private var setting: TemplateSetting
    private let measurements: MeasurementCache

    package init(setting: TemplateSetting, measurements: MeasurementCache) {
        self.setting = setting
        self.setting.known = .ofOverlays
        self.measurements = measurements
    }

    /// How `template` looks when it fills `size`.
    ///
    /// - Parameter number: Tells its placeholder art from that of other overlays.
    package func look(of template: Template, number: Int, size: CGSize) throws -> ElementLook {
        var painter = Painter(
            fitter: Fitter(measurements: measurements, grid: PixelGrid(scale: setting.traits.scale)), size: size,
            snappedSize: size, grid: PixelGrid(scale: setting.scale),
            isMirrored: setting.traits.direction == .rightToLeft)
        let commands: [Command]? = try resolver(number: number).node(for: template)
            .map { try painter.paint($0, in: CGRect(origin: .zero, size: size)) }
        return ElementLook(drawing: Drawing(commands ?? []), texts: painter.texts)
    }

    /// The nodes that `look(of:number:size:)` draws.
    package func nodes(of template: Template, number: Int, size: CGSize) throws -> [ViewRecord] {
        try NodeRecorder.records(of: template, by: resolver(number: number), size: size)
    }

    private func resolver(number: Int) -> Resolver {
        let content = ElementContent(
            record: Record(), isItem: false, section: ElementID.wholeLayout, item: number, state: ElementState(),
            identity: ElementIdentity(kind: "overlay", section: nil, item: ItemID(name: nil, ordinal: number)))
        return Resolver(content, in: setting, measurements: measurements)
    }
}
