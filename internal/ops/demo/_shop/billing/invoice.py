"""Invoices, as PDF files."""


def render_invoice(order, pdf):
    pdf.set_font("DejaVu")  # It has the letters that Helvetica lacks.
    pdf.heading(f"Invoice {order.id}")
    for line in order.lines:
        pdf.row(line.name, line.quantity, line.cents)
    return pdf.output()
