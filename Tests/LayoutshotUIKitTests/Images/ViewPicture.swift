import Layoutshot
import LayoutshotPixels
import LayoutshotUIKit

/// A view drawn at the top left of a white screen, 200 points square.
@MainActor
struct ViewPicture {
    static let red: UInt32 = 0xFFFF_0000
    static let green: UInt32 = 0xFF00_FF00
    static let blue: UInt32 = 0xFF00_00FF
    static let white: UInt32 = 0xFFFF_FFFF

    let warnings: [Diagnostic]
    private let bitmap: Bitmap
    private let scale: CGFloat

    init(scale: CGFloat = 2, _ change: (inout Scene) -> Void = { _ in }, view: @escaping @MainActor () -> UIView) throws
    {
        var scene = Scene(
            device: Device(width: 200, height: 200, scale: scale),
            viewController: {
                let controller = UIViewController()
                controller.view.backgroundColor = .white
                controller.view.addSubview(view())
                return controller
            })
        change(&scene)
        let rendering = try scene.render(.png)
        bitmap = try Bitmap(decoding: rendering.data)
        warnings = rendering.warnings
        self.scale = scale
    }

    /// What `work` returns inside a scene.
    static func measure<Value>(
        scale: CGFloat = 2, _ change: (inout Scene) -> Void = { _ in }, of work: @escaping @MainActor () -> Value
    ) throws -> Value? {
        var value: Value?
        _ = try ViewPicture(scale: scale, change) {
            value = work()
            return UIView()
        }
        return value
    }

    /// The pixel at a point.
    subscript(x: CGFloat, y: CGFloat) -> UInt32 { bitmap[Int(x * scale), Int(y * scale)] }

    /// The box around all pixels of a colour, in points.
    func box(of color: UInt32) -> CGRect {
        var box = CGRect.null
        for y in 0..<bitmap.height {
            let row = bitmap.pixels[y * bitmap.width..<(y + 1) * bitmap.width]
            guard let first = row.firstIndex(of: color), let last = row.lastIndex(of: color) else { continue }
            box = box.union(CGRect(x: first % bitmap.width, y: y, width: last - first + 1, height: 1))
        }
        return box.isNull ? .zero : box.applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
    }

    /// A PNG whose pixels `color` gives by column and row.
    nonisolated static func png(_ width: Int, _ height: Int, _ color: (Int, Int) -> UInt32) -> Data {
        let pixels = (0..<width * height).map { color($0 % width, $0 / width) }
        return try! Bitmap(width: width, height: height, pixels: pixels).png()
    }
}

extension UIView {
    func sized(_ width: CGFloat, _ height: CGFloat) -> Self {
        frame = CGRect(x: 0, y: 0, width: width, height: height)
        return self
    }
}
